import { formatExcerpt } from "../text/lines";
import type { Interpreter } from "./interpreter";
import { javaMessages } from "./messages";
import type { AbstractValue, Completion, Scope } from "./model";
import { RELEVANCE } from "./relevance";
import { getNodeText, type SyntaxNode } from "./syntax";
import { addAssumption, formatAbstractValue, isKnown } from "./values";
import { buildsGraph, skipsWiring } from "./wiring-conditions";

export function executeSequence(interpreter: Interpreter, statements: SyntaxNode[], scope: Scope): Completion {
  for (const [index, statement] of statements.entries()) {
    const completion = interpreter.executeStatement(statement, scope);
    if (!completion) continue;
    interpreter.drafts.markSkipped(statements.slice(index + 1));
    return completion;
  }
  return undefined;
}

/** Interprets `statements` under an unresolved condition. The caller decides whether their completion applies. */
export function executeSpeculatively(
  interpreter: Interpreter,
  statements: SyntaxNode[],
  scope: Scope,
  guardCondition?: string,
): Completion {
  const [outerCondition, outerRuntimeCondition] = [scope.guardCondition, interpreter.runtimeCondition];
  interpreter.runtimeCondition = guardCondition ?? outerRuntimeCondition;
  scope.unresolvedConditionDepth++;
  scope.guardCondition = guardCondition ?? outerCondition;
  const completion = executeSequence(interpreter, statements, scope);
  if (typeof completion === "object" && isKnown(completion))
    scope.conditionalReturnValue ??= addAssumption(completion, guardCondition);
  scope.unresolvedConditionDepth--;
  scope.guardCondition = outerCondition;
  interpreter.runtimeCondition = outerRuntimeCondition;
  return completion;
}

export function getMaxRelevance(interpreter: Interpreter, statements: SyntaxNode[]): number {
  return statements.reduce((max, statement) => Math.max(max, interpreter.relevance.getRelevance(statement)), 0);
}

interface Conditional {
  conditionNode: SyntaxNode;
  conditionValue: AbstractValue;
  branches: SyntaxNode[][];
  /** The branch that `conditionValue` selects, or undefined if that is not known. */
  selectedIndex: number | undefined;
  isSwitch?: boolean;
}

const createsBuilder = (branch: SyntaxNode[]) =>
  branch.some((node) => /new\s+TopologyBuilder\b/.test(getNodeText(node)));

/** Notes that the import follows the branch at `index`. If that decides the wiring, export confirms the condition. */
function recordBranchChoice(
  { drafts }: Interpreter,
  { conditionNode, conditionValue, branches, selectedIndex, isSwitch }: Conditional,
  index: number,
  decidesWiring: boolean,
): void {
  const isGuessed = selectedIndex === undefined || conditionValue.assumption !== undefined;
  if (isGuessed || conditionValue.isGiven) drafts.queuePlaceholder(conditionValue);
  if (!isGuessed) return;
  const condition = formatExcerpt(getNodeText(conditionNode));
  const [firstStatement] = branches[index] ?? [];
  const message = firstStatement
    ? javaMessages.branchTaken({ condition, branchLine: firstStatement.file.getLineNumber(firstStatement.from) })
    : javaMessages.branchSkipped({ condition });
  drafts.queueNote(conditionNode, message);
  if (!decidesWiring) return;
  const branchValue = isSwitch ? undefined : String(index === 0);
  drafts.queueWiringCondition(
    conditionValue.valueName ?? getNodeText(conditionNode),
    selectedIndex === undefined ? branchValue : formatAbstractValue(conditionValue),
  );
}

/** Interprets the selected branch or, if that is not known, the one that builds the most of the topology. */
export function executeBranch(interpreter: Interpreter, conditional: Conditional, scope: Scope): Completion {
  const { conditionNode, conditionValue, branches, selectedIndex, isSwitch = false } = conditional;
  const condition = formatExcerpt(getNodeText(conditionNode));
  const isDecided = selectedIndex !== undefined;
  const relevanceLevels = branches.map((branch) => getMaxRelevance(interpreter, branch));
  const maxRelevance = Math.max(...relevanceLevels);
  const jumps = branches.map((branch) => !createsBuilder(branch) && skipsWiring(interpreter, branch, isSwitch));
  if (!isDecided && maxRelevance === RELEVANCE.none && !jumps.includes(true)) {
    for (const branch of branches) executeSpeculatively(interpreter, branch, scope, condition);
    return undefined;
  }
  const builderBranches = branches.filter(createsBuilder);
  if (!isDecided && builderBranches.length > 1) {
    for (const branch of builderBranches) executeSpeculatively(interpreter, branch, scope);
    return undefined;
  }
  const hasWiring = branches.flat().some((node) => buildsGraph(interpreter, node));
  const decidesWiring = hasWiring || jumps.includes(true);
  const index =
    selectedIndex ?? (decidesWiring && !hasWiring ? jumps.indexOf(false) : relevanceLevels.indexOf(maxRelevance));
  const takenBranch = branches[index] ?? [];
  interpreter.drafts.markSkipped(branches.filter((branch) => branch !== takenBranch).flat());
  const modifiesTopology =
    maxRelevance === RELEVANCE.graph ||
    (maxRelevance > RELEVANCE.none &&
      branches.flat().some((node) => /\.(?:set(?:Num|Max|Message)|put|register)/.test(getNodeText(node))));
  if (decidesWiring || modifiesTopology) recordBranchChoice(interpreter, conditional, index, decidesWiring);
  // Export generates the branch of wiring that was taken, but copies setup with its condition.
  const outerRuntimeCondition = interpreter.runtimeCondition;
  const isGuessed = !isDecided || conditionValue.assumption !== undefined;
  if (isGuessed && interpreter.recorder.isSuspended) interpreter.runtimeCondition = condition;
  const completion = (isDecided ? executeSequence : executeSpeculatively)(interpreter, takenBranch, scope);
  interpreter.runtimeCondition = outerRuntimeCondition;
  return isDecided || jumps[index] ? completion : undefined;
}
