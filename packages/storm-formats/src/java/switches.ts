import { executeBranch, executeSequence } from "./branches";
import type { Interpreter } from "./interpreter";
import type { AbstractValue, Completion, Scope } from "./model";
import { findChild, getNodeText, getSimpleName, type SyntaxNode } from "./syntax";
import { addAssumption, createOpaqueValue, formatAbstractValue, getInstance, isKnown } from "./values";

interface SwitchCase {
  labels: SyntaxNode[];
  body: SyntaxNode[];
}

function parseCases(node: SyntaxNode): SwitchCase[] {
  const items =
    findChild(node, "SwitchBlock")?.children.flatMap((child) =>
      child.type === "SwitchRule" ? child.children : child,
    ) ?? [];
  const cases: SwitchCase[] = [];
  for (const item of items) {
    if (item.type === "SwitchLabel" && cases.at(-1)?.body.length !== 0) cases.push({ labels: [], body: [] });
    if (item.type === "SwitchLabel") cases.at(-1)!.labels.push(...item.children);
    else cases.at(-1)?.body.push(item);
  }
  return cases;
}

/** Evaluates a switch's selector. `index` is the case that it selects, or undefined if the selector is unknown. */
function selectCase(interpreter: Interpreter, node: SyntaxNode, scope: Scope) {
  const selectorNode = findChild(node, "ParenthesizedExpression") ?? node;
  const selector = interpreter.evaluateWithCode(selectorNode === node ? undefined : selectorNode.children[0], scope);
  const cases = parseCases(node);
  const enumName = getInstance(selector)?.enumName;
  const isMatch = (label: SyntaxNode) =>
    enumName
      ? getSimpleName(getNodeText(label)) === enumName
      : formatAbstractValue(interpreter.evaluateExpression(label, scope)) === formatAbstractValue(selector);
  const defaultIndex = cases.findIndex(({ labels }) => labels.some(({ type }) => type === "default"));
  const matchingIndex = cases.findIndex(({ labels }) => labels.some(isMatch));
  const isResolved = selector.kind === "constant" || enumName !== undefined;
  const index = isResolved ? (matchingIndex >= 0 ? matchingIndex : defaultIndex) : undefined;
  return { selectorNode, selector, bodies: cases.map(({ body }) => body), index, defaultIndex };
}

export function executeSwitch(interpreter: Interpreter, node: SyntaxNode, scope: Scope): Completion {
  const { selectorNode, selector, bodies, index } = selectCase(interpreter, node, scope);
  // A case with a colon falls through to the following ones.
  const fallsThrough = index !== undefined && index >= 0 && !findChild(findChild(node, "SwitchBlock"), "SwitchRule");
  const branches = fallsThrough ? bodies.with(index, bodies.slice(index).flat()) : bodies;
  const conditional = { conditionNode: selectorNode, conditionValue: selector, branches, selectedIndex: index };
  const completion = executeBranch(interpreter, { ...conditional, isSwitch: true }, scope);
  return completion === "break" ? undefined : completion;
}

/** Evaluates a switch expression. If its selector is unknown, the value of its `default` case is assumed. */
export function evaluateSwitchExpression(interpreter: Interpreter, node: SyntaxNode, scope: Scope): AbstractValue {
  const { selectorNode, selector, bodies, index, defaultIndex } = selectCase(interpreter, node, scope);
  const body = bodies[index ?? defaultIndex] ?? [];
  const isRule = body.length === 1 && body[0]!.type === "ExpressionStatement";
  const value = interpreter.recorder.runSuspended(
    () =>
      isRule ? interpreter.evaluateExpression(body[0]!.children[0], scope) : executeSequence(interpreter, body, scope),
    !interpreter.wiring.containsWiring(node),
  );
  if (typeof value !== "object" || !isKnown(value)) return createOpaqueValue(node);
  return addAssumption(value, index === undefined ? `switch ${getNodeText(selectorNode)}` : selector.assumption);
}
