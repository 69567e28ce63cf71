import { READ_KEYS } from "../parsed-topology/settings";
import { evaluateCall, evaluateObjectCreation, recordFieldAssignment } from "./calls";
import type { Interpreter } from "./interpreter";
import { applyBinaryOperator, evaluateLibraryCall, promoteCharacter } from "./library";
import { parseNumberLiteral, parseStringLiteral } from "./literals";
import type { AbstractValue, Scope } from "./model";
import { findStormConstant } from "./storm-constants";
import { evaluateSwitchExpression } from "./switches";
import { findChild, getNodeText, type SyntaxNode } from "./syntax";
import {
  addAssumption,
  createConstant,
  createInteger,
  createOpaqueValue,
  formatAbstractValue,
  getNumberValue,
  isKnown,
} from "./values";
import { buildsGraph, recordWiringInput } from "./wiring-conditions";

/** Resolves a variable or field reference to the map that stores it and its key in that map. */
function resolveReference(
  interpreter: Interpreter,
  node: SyntaxNode,
  scope: Scope,
): [Map<string, AbstractValue> | undefined, string] {
  if (node.type === "Identifier") return [interpreter.resolveNameStorage(node, scope), getNodeText(node)];
  if (node.type !== "FieldAccess") return [undefined, ""];
  const name = getNodeText(node.children.at(-1));
  const owner = interpreter.evaluateExpression(node.children[0], scope);
  if (owner.kind === "list" && name === "length") return [new Map([[name, createConstant(owner.items.length)]]), name];
  const instance = owner.kind === "object" ? owner.instance : undefined;
  const type = owner.kind === "class" ? owner.type : instance?.type;
  return [
    interpreter.resolveFieldStorage(name, interpreter.program.getTypeHierarchy(type), instance) ?? instance?.fields,
    name,
  ];
}

function evaluateName(interpreter: Interpreter, node: SyntaxNode, scope: Scope): AbstractValue {
  const [storage, name] = resolveReference(interpreter, node, scope);
  if (storage?.has(name)) return storage.get(name)!;
  const isInConfig =
    /\bConfig\s*\./.test(getNodeText(node)) ||
    READ_KEYS.has(name.toLowerCase().replaceAll("_", ".")) ||
    interpreter.program.getImports(node.file).some((path) => path.endsWith(`.Config.${name}`));
  const constant = findStormConstant(name, isInConfig);
  if (constant !== undefined) return createConstant(constant);
  const type = interpreter.program.findClass(getNodeText(node), scope.type);
  return type ? { kind: "class", name: type.binaryName, type } : createOpaqueValue(node);
}

/** Assigns `value` to `name`. Under an unresolved condition, an unknown value does not overwrite a known one. */
function storeValue(storage: Map<string, AbstractValue>, name: string, value: AbstractValue, scope: Scope): void {
  const previousValue = storage.get(name);
  const preservesPreviousValue =
    isKnown(previousValue) &&
    !value.isGiven &&
    (scope.guardCondition !== undefined || (scope.unresolvedConditionDepth > 0 && !isKnown(value)));
  const unresolvedExpression = value.kind === "unknown" ? value.text : scope.guardCondition;
  storage.set(
    name,
    preservesPreviousValue
      ? addAssumption(previousValue, unresolvedExpression ?? name)
      : addAssumption(value, value.isGiven ? undefined : scope.guardCondition),
  );
}

function evaluateAssignment(
  interpreter: Interpreter,
  target: SyntaxNode,
  operator: string,
  operand: AbstractValue,
  scope: Scope,
): AbstractValue {
  const [storage, name] = resolveReference(interpreter, target, scope);
  const previousValue = storage?.get(name) ?? createOpaqueValue(target);
  // A compound assignment to a `char` narrows its result, which is not modelled.
  const isCharacter = previousValue.kind === "constant" && previousValue.isCharacter;
  const result = operator && !isCharacter ? applyBinaryOperator(operator, previousValue, operand) : undefined;
  const value = operator ? (result ?? createOpaqueValue(target)) : operand;
  // Wiring is not copied, so after its assignment the exported variable no longer holds the value.
  if (!interpreter.recorder.isSuspended)
    interpreter.findVariableScope(getNodeText(target), scope)?.bindings.delete(name);
  recordFieldAssignment(interpreter, target, value, scope);
  // A field inherited from a class outside the source files has no storage map yet.
  if (name) storeValue(storage ?? scope.self?.fields ?? scope.variables, name, value, scope);
  return value;
}

function evaluateTernary(interpreter: Interpreter, node: SyntaxNode, scope: Scope): AbstractValue {
  const [condition, , ...branches] = node.children;
  const isWiring = branches.some((branch) => buildsGraph(interpreter, branch));
  const conditionValue = interpreter[isWiring ? "evaluateWithCode" : "evaluateExpression"](condition, scope);
  if (isWiring) recordWiringInput(interpreter, conditionValue);
  if (conditionValue.kind === "constant")
    return addAssumption(
      interpreter.evaluateExpression(branches[conditionValue.value ? 0 : 1], scope),
      conditionValue.assumption,
    );
  const consequent = interpreter.evaluateExpression(branches[0], scope);
  const selectedValue = isKnown(consequent) ? consequent : interpreter.evaluateExpression(branches[1], scope);
  return isKnown(selectedValue)
    ? addAssumption(selectedValue, formatAbstractValue(createOpaqueValue(node)))
    : createOpaqueValue(node);
}

function applyUnaryOperator(operator: string, operand: AbstractValue): AbstractValue | undefined {
  if (operand.kind !== "constant") return undefined;
  if (operator === "!") return createConstant(!operand.value, operand.assumption);
  if (operator === "-" && operand.exactDigits) return createInteger(-BigInt(operand.exactDigits));
  return applyBinaryOperator(operator, createConstant(0), operand);
}

export function evaluateExpression(interpreter: Interpreter, node: SyntaxNode, scope: Scope): AbstractValue {
  const [first, second, third] = node.children;
  const evaluateChild = (child: SyntaxNode | undefined) => interpreter.evaluateExpression(child, scope);
  switch (node.type) {
    case "StringLiteral":
    case "TextBlock":
      return { kind: "constant", value: parseStringLiteral(getNodeText(node)), literal: node };
    case "CharacterLiteral":
      return { kind: "constant", value: parseStringLiteral(getNodeText(node)), isCharacter: true };
    case "IntegerLiteral":
    case "FloatingPointLiteral": {
      const value = parseNumberLiteral(getNodeText(node), node.type === "FloatingPointLiteral");
      return value?.kind === "constant" ? { ...value, literal: node } : createOpaqueValue(node);
    }
    case "BooleanLiteral":
      return { kind: "constant", value: getNodeText(node) === "true", literal: node };
    case "null":
      return createConstant(null);
    case "this":
    case "super":
      return scope.self ? { kind: "object", instance: scope.self, java: "this" } : createOpaqueValue(node);
    case "Identifier":
    case "FieldAccess":
      return evaluateName(interpreter, node, scope);
    case "ClassLiteral":
      return {
        kind: "class",
        name: interpreter.program.resolveQualifiedName(getNodeText(first), node.file, scope.type),
        type: undefined,
      };
    case "ParenthesizedExpression":
      return evaluateChild(first);
    case "CastExpression": {
      const operand = evaluateChild(node.children.at(-1));
      const value = first?.type === "PrimitiveType" ? promoteCharacter(operand) : operand;
      if (value.kind !== "constant" || getNumberValue(value) === undefined) return value;
      if (getNodeText(first) === "char")
        return {
          kind: "constant",
          value: String.fromCharCode(Number(value.value)),
          isCharacter: true,
          assumption: value.assumption,
        };
      if (/^(?:double|float)$/.test(getNodeText(first)))
        return { ...value, isFloatingPoint: true, exactDigits: undefined };
      const truncates = value.isFloatingPoint && /^(?:int|long)$/.test(getNodeText(first));
      return truncates ? createConstant(Math.trunc(getNumberValue(value)!), value.assumption) : value;
    }
    case "SwitchExpression":
      return evaluateSwitchExpression(interpreter, node, scope);
    case "UnaryExpression":
      return applyUnaryOperator(getNodeText(first), evaluateChild(second)) ?? createOpaqueValue(node);
    case "BinaryExpression":
      return (
        applyBinaryOperator(getNodeText(second), evaluateChild(first), evaluateChild(third)) ?? createOpaqueValue(node)
      );
    case "TernaryExpression":
      return evaluateTernary(interpreter, node, scope);
    case "AssignmentExpression":
      return evaluateAssignment(
        interpreter,
        first!,
        getNodeText(second).slice(0, -1),
        interpreter.evaluateWithCode(third, scope),
        scope,
      );
    case "UpdateExpression": {
      const [target, operator] = first!.type === "UpdateOp" ? [second ?? node, first] : [first!, second];
      const previousValue = evaluateChild(target);
      const updatedValue = evaluateAssignment(
        interpreter,
        target,
        getNodeText(operator).charAt(0),
        createConstant(1),
        scope,
      );
      return operator === first ? updatedValue : previousValue;
    }
    case "ArrayInitializer":
      return { kind: "list", items: node.children.map((child) => interpreter.evaluateWithCode(child, scope)) };
    case "ArrayCreationExpression":
      return findChild(node, "ArrayInitializer")
        ? evaluateChild(findChild(node, "ArrayInitializer"))
        : createOpaqueValue(node);
    case "ArrayAccess":
      return evaluateLibraryCall(evaluateChild(first), "get", [evaluateChild(second)]) ?? createOpaqueValue(node);
    case "ObjectCreationExpression":
      return evaluateObjectCreation(interpreter, node, scope);
    case "MethodInvocation":
      return evaluateCall(interpreter, node, scope);
    case "LambdaExpression":
    case "MethodReference":
      // Assume that a lambda containing topology calls is invoked, for example by a test harness.
      if (interpreter.relevance.getRelevance(node)) interpreter.executeStatement(node.children.at(-1), scope);
      return { kind: "unknown", text: getNodeText(node), isLambda: true };
    default:
      return createOpaqueValue(node);
  }
}
