import { executeBranch, executeSequence, executeSpeculatively, getMaxRelevance } from "./branches";
import { evaluateArguments } from "./calls";
import type { Interpreter } from "./interpreter";
import { executeForEach, executeForLoop, executeWhileLoop } from "./loops";
import type { Completion, Scope } from "./model";
import { executeSwitch } from "./switches";
import {
  ERROR_NODE_TYPE,
  findChild,
  findChildren,
  findDeclaredType,
  getDefinedName,
  getNodeText,
  getTypeName,
  type SyntaxNode,
} from "./syntax";
import { createUnknown } from "./values";

function executeForEachLoop(interpreter: Interpreter, node: SyntaxNode, scope: Scope): Completion {
  const header = findChild(node, "ForSpec");
  const collection = interpreter.evaluateWithCode(header?.children.at(-1), scope);
  const isText = getTypeName(header) === "String";
  const loop = { node, body: node.children.at(-1)!, names: [getDefinedName(header)], collection, isText };
  return executeForEach(interpreter, loop, scope);
}

function declareVariables(interpreter: Interpreter, node: SyntaxNode, scope: Scope): void {
  for (const declarator of findChildren(node, "VariableDeclarator")) {
    const name = getDefinedName(declarator);
    const assignOperatorIndex = declarator.children.findIndex(({ type }) => type === "AssignOp");
    const value =
      assignOperatorIndex < 0
        ? createUnknown(name)
        : interpreter.evaluateWithCode(declarator.children[assignOperatorIndex + 1], scope);
    const isOpaque = value.kind === "unknown" && !value.isLambda;
    // An external constant keeps its symbol. A compound expression is represented by the variable name.
    const text = isOpaque && !/[\s([]/.test(value.text) && value.text !== "…" ? value.text : name;
    const isWidened =
      value.kind === "constant" &&
      typeof value.value === "number" &&
      /^(?:double|float)$/.test(getNodeText(findDeclaredType(node)));
    const typedValue = isWidened ? { ...value, isFloatingPoint: true } : value;
    interpreter.recorder.bindVariable(
      scope,
      name,
      isOpaque ? { ...value, text, typeName: getTypeName(node) } : typedValue,
      node,
    );
  }
}

export function executeStatement(interpreter: Interpreter, node: SyntaxNode, scope: Scope): Completion {
  const { children } = node;
  switch (node.type) {
    case "LocalVariableDeclaration":
      return void declareVariables(interpreter, node, scope);
    case "Block":
    case "ConstructorBody":
    case "ExpressionStatement":
    case "LabeledStatement":
    case "SynchronizedStatement":
    case ERROR_NODE_TYPE:
      return executeSequence(interpreter, children, scope);
    case "TryStatement":
    case "TryWithResourcesStatement": {
      for (const resource of findChildren(findChild(node, "ResourceSpecification"), "Resource")) {
        const value = interpreter.evaluateWithCode(resource.children.at(-1), scope);
        if (getDefinedName(resource))
          interpreter.recorder.bindVariable(scope, getDefinedName(resource), value, resource);
      }
      const completion = interpreter.executeStatement(findChild(node, "Block"), scope);
      // A catch block may assign the default of a value that could not be resolved.
      const handlers = findChildren(node, "CatchClause").flatMap((catchClause) => findChildren(catchClause, "Block"));
      if (!getMaxRelevance(interpreter, handlers)) executeSpeculatively(interpreter, handlers, scope, "try { … }");
      return completion ?? interpreter.executeStatement(findChild(findChild(node, "FinallyClause"), "Block"), scope);
    }
    case "IfStatement": {
      const [, conditionNode = node, consequent, , alternate] = children;
      const conditionValue = interpreter.evaluateWithCode(
        conditionNode === node ? undefined : conditionNode.children[0],
        scope,
      );
      const branches = [consequent, alternate].map((branch) => (branch ? [branch] : []));
      const selectedIndex = conditionValue.kind === "constant" ? (conditionValue.value ? 0 : 1) : undefined;
      return executeBranch(interpreter, { conditionNode, conditionValue, branches, selectedIndex }, scope);
    }
    case "SwitchStatement":
      return executeSwitch(interpreter, node, scope);
    case "ForStatement":
      return executeForLoop(interpreter, node, scope);
    case "EnhancedForStatement":
      return executeForEachLoop(interpreter, node, scope);
    case "WhileStatement":
    case "DoStatement":
      return executeWhileLoop(interpreter, node, scope);
    case "ReturnStatement":
    case "YieldStatement":
      return interpreter.evaluateWithCode(children[1], scope);
    case "BreakStatement":
      return "break";
    case "ContinueStatement":
      return "continue";
    case "ExplicitConstructorInvocation": {
      const type = findChild(node, "super") ? interpreter.program.getTypeHierarchy(scope.type)[1] : scope.type;
      return (
        scope.self && void interpreter.invokeConstructor(scope.self, type, evaluateArguments(interpreter, node, scope))
      );
    }
    default:
      // Error recovery may have merged an unexpected token and the next statement into one node.
      if (node.hasError && !/^(?:MethodInvocation|AssignmentExpression|ObjectCreationExpression)$/.test(node.type)) {
        return void executeSequence(interpreter, children, scope);
      }
      scope.discardedExpression = node;
      return void interpreter.evaluateExpression(node, scope);
  }
}
