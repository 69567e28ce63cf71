// Records the run-time values that decide the wiring. Export asks for each, or refuses.
import type { Interpreter } from "./interpreter";
import type { AbstractValue, Scope } from "./model";
import { RELEVANCE } from "./relevance";
import { findExits } from "./statement-effects";
import { findChild, getNodeText, type SyntaxNode } from "./syntax";
import { formatAbstractValue, isGuess, isKnown } from "./values";

const LOOP_TYPE = /^(?:\w*For|While|Do)Statement$/;
const METHOD_TYPE = /^(?:MethodDeclaration|ConstructorDeclaration|LambdaExpression)$/;
const SUBMISSION = /\b(?:submit\w*|createTopology|new\s+TopologyBuilder)\s*\(/;

/** Returns true if `node` declares components or subscriptions. */
export function buildsGraph({ relevance, wiring }: Interpreter, node: SyntaxNode): boolean {
  return relevance.getRelevance(node) === RELEVANCE.graph && wiring.containsWiring(node);
}

/** Returns the statements that the `return`, `break` or `continue` statement `exit` keeps from running. */
function listSkippedStatements(exit: SyntaxNode): SyntaxNode[] {
  const leavesOneStatement = exit.type !== "ReturnStatement" && !findChild(exit, "Label");
  const statements: SyntaxNode[] = [];
  for (let node = exit; node.parent && !METHOD_TYPE.test(node.parent.type); node = node.parent) {
    const { type, children } = node.parent;
    const isLoop = LOOP_TYPE.test(type);
    if (/^(?:Block|ConstructorBody|SwitchBlock|Program)$/.test(type))
      statements.push(...children.slice(children.indexOf(node) + 1));
    if (isLoop && !(leavesOneStatement && exit.type === "ContinueStatement")) statements.push(node);
    if (leavesOneStatement && (isLoop || (type === "SwitchStatement" && exit.type === "BreakStatement"))) break;
  }
  return statements;
}

/** Returns true if `branch` jumps over wiring. A `return` that skips the submission too builds no other topology. */
export function skipsWiring(interpreter: Interpreter, branch: SyntaxNode[], isSwitchCase: boolean): boolean {
  const submits = branch.some((node) => SUBMISSION.test(getNodeText(node)));
  const exits = branch.flatMap((node) => findExits(node));
  return exits.some((exit) => {
    if (isSwitchCase && exit.type === "BreakStatement") return false;
    const statements = listSkippedStatements(exit);
    const isAbort =
      exit.type === "ReturnStatement" && !submits && statements.some((node) => SUBMISSION.test(getNodeText(node)));
    return !isAbort && statements.some((node) => buildsGraph(interpreter, node));
  });
}

/** Evaluates the operands of a loop's `condition`, without its side effects. */
export function evaluateOperands(
  interpreter: Interpreter,
  condition: SyntaxNode | undefined,
  scope: Scope,
): AbstractValue[] {
  if (!condition || condition.type.endsWith("Op")) return [];
  return /^(?:Binary|Unary|Parenthesized|Update|Assignment)Expression$/.test(condition.type)
    ? condition.children.flatMap((child) => evaluateOperands(interpreter, child, scope))
    : [interpreter.evaluateWithCode(condition, scope)];
}

/** Offers the name of `value` to the user and, if it is a guess, records what the wiring assumes for it. */
export function recordWiringInput({ drafts }: Interpreter, value: AbstractValue): void {
  drafts.queuePlaceholder(value);
  if (!isGuess(value) || !value.valueName) return;
  const text = value.kind === "list" ? value.items.map(formatAbstractValue).join() : formatAbstractValue(value);
  drafts.queueWiringCondition(value.valueName, isKnown(value) ? text : undefined);
}
