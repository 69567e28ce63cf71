import { findReceiver, getMethodName, getNodeText, iterateDescendants, type SyntaxNode } from "./syntax";

/** Matches the start of a call that only prints or waits. */
const DIAGNOSTIC_CALL = /^(?:System\s*\.\s*(?:out|err)|_?log(?:ger)?|\w+(?=\.(?:sleep|printStackTrace)\b))\s*\./i;
/** Matches a method that is likely to fill in its arguments, or the objects that its receiver was created with. */
const POPULATING_METHOD = /^(?:parse|configure|apply|populate|fill|set[uU]p|init|inject|bind)/;

/** The syntactic effects of a statement. Each node is an identifier, or a field of `this`. */
export interface StatementEffects {
  assignedNames: SyntaxNode[];
  /** The receivers of calls that are statements, and the owners of assigned fields and elements. */
  modifiedNames: SyntaxNode[];
  /** The receivers of calls that match `POPULATING_METHOD`. */
  populatingNames: SyntaxNode[];
  /** The names that are passed to a call that may modify them. */
  passedNames: SyntaxNode[];
  /** True if it has a static or unqualified call as a statement. */
  hasGlobalEffect: boolean;
}

export function isDiagnosticCall(call: SyntaxNode): boolean {
  return DIAGNOSTIC_CALL.test(getNodeText(call).slice(0, 100));
}

function isName({ type, children }: SyntaxNode): boolean {
  return type === "Identifier" || (type === "FieldAccess" && children[0]!.type === "this");
}

/** Returns the name that the chain of calls, fields and elements `node` starts with. */
function findRootName(node: SyntaxNode | undefined): SyntaxNode | undefined {
  if (!node || isName(node)) return node;
  if (node.type === "MethodInvocation") return findRootName(findReceiver(node));
  if (node.type === "CastExpression") return findRootName(node.children.at(-1));
  return /^(?:FieldAccess|ArrayAccess|ParenthesizedExpression)$/.test(node.type)
    ? findRootName(node.children[0])
    : undefined;
}

function addCallEffects(call: SyntaxNode, isVariable: (name: SyntaxNode) => boolean, effects: StatementEffects): void {
  if (isDiagnosticCall(call)) return;
  const root = findRootName(call);
  const isOnVariable = root !== undefined && isVariable(root);
  const isPopulating = POPULATING_METHOD.test(getMethodName(call));
  if (isOnVariable) effects.modifiedNames.push(root);
  else effects.hasGlobalEffect = true;
  if (isOnVariable && isPopulating) effects.populatingNames.push(root);
  if (isOnVariable && !isPopulating) return;
  for (const node of iterateDescendants(call))
    if (node.type === "ArgumentList") effects.passedNames.push(...node.children.filter(isName));
}

export function findEffects(statement: SyntaxNode, isVariable: (name: SyntaxNode) => boolean): StatementEffects {
  const effects: StatementEffects = {
    assignedNames: [],
    modifiedNames: [],
    populatingNames: [],
    passedNames: [],
    hasGlobalEffect: false,
  };
  for (const { type, children } of iterateDescendants(statement)) {
    if (type === "AssignmentExpression" || type === "UpdateExpression") {
      const target = children.find((child) => child.type !== "UpdateOp");
      const root = findRootName(target);
      if (root) effects[root === target ? "assignedNames" : "modifiedNames"].push(root);
    }
    const expression =
      type === "ExpressionStatement" ? children[0] : type === "LambdaExpression" ? children.at(-1) : undefined;
    if (expression?.type === "MethodInvocation") addCallEffects(expression, isVariable, effects);
  }
  return effects;
}

/** Returns the `return`, `break` and `continue` statements that leave `node`. */
export function findExits(node: SyntaxNode, isInLoop = false): SyntaxNode[] {
  const { type, children } = node;
  if (type === "LambdaExpression" || type === "ClassBody") return [];
  if (type === "ReturnStatement") return [node];
  if (type === "BreakStatement" || type === "ContinueStatement") return isInLoop ? [] : [node];
  const isLoop = isInLoop || /^(?:\w*For|While|Do|Switch)Statement$/.test(type);
  return children.flatMap((child) => findExits(child, isLoop));
}
