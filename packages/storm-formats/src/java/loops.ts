import { LIMITS } from "@tuplescope/topology";
import { formatJavaLiteral } from "../text/java";
import { formatExcerpt } from "../text/lines";
import { executeSequence, executeSpeculatively } from "./branches";
import { listMapEntries } from "./collections";
import { parseGivenValue } from "./given-values";
import type { Interpreter } from "./interpreter";
import { javaMessages } from "./messages";
import type { AbstractValue, Completion, Scope } from "./model";
import { RELEVANCE } from "./relevance";
import { findChild, getNodeText, type SyntaxNode } from "./syntax";
import { createConstant, createUnknown, formatAbstractValue, getStringValue, isGuess } from "./values";
import { buildsGraph, evaluateOperands, recordWiringInput } from "./wiring-conditions";

interface Loop {
  node: SyntaxNode;
  body: SyntaxNode;
  /** Returns the values that decide the number of iterations. */
  evaluateInputs(): AbstractValue[];
  evaluateCondition(iteration: number): AbstractValue;
}

/** Unrolls `loop` while its condition is true. If the condition is unknown, its body is interpreted once. */
function executeLoop(interpreter: Interpreter, loop: Loop, scope: Scope): Completion {
  const { node, body } = loop;
  const { drafts } = interpreter;
  const { code } = node.file.sanitized;
  const header = formatExcerpt(
    node.type === "DoStatement" ? code.slice(body.to, node.to - 1) : code.slice(node.from, body.from),
  );
  const modifiesGraph = interpreter.relevance.getRelevance(body) === RELEVANCE.graph;
  const shouldUnroll =
    modifiesGraph || interpreter.semantics.unrollsAllLoops || /\.(?:add|put)\(/.test(getNodeText(body));
  const isWiring = buildsGraph(interpreter, body);
  const inputs = isWiring ? loop.evaluateInputs() : [];
  for (const input of inputs) recordWiringInput(interpreter, input);
  /** Keeps export from writing the iterations that were read, unless it refuses for an unknown input already. */
  const markIncomplete = () => {
    if (isWiring && !inputs.some(({ kind, valueName }) => kind === "unknown" && valueName))
      drafts.queueWiringCondition(header, undefined);
  };
  for (let iteration = 0; iteration <= LIMITS.edges; iteration++) {
    const conditionValue = loop.evaluateCondition(iteration);
    if (conditionValue.kind !== "constant" || (conditionValue.value && !shouldUnroll)) {
      if (modifiesGraph) drafts.queueNote(node, javaMessages.unknownIterationCount({ header }));
      markIncomplete();
      if (iteration === 0) executeSpeculatively(interpreter, [body], scope, modifiesGraph ? undefined : header);
      return undefined;
    }
    if (!conditionValue.value) {
      if (modifiesGraph && conditionValue.assumption)
        drafts.queueNote(node, javaMessages.assumedIterationCount({ header, count: iteration }));
      if (conditionValue.assumption && !inputs.some(isGuess)) markIncomplete();
      drafts.markSkipped(iteration === 0 ? [body] : []);
      return undefined;
    }
    interpreter.loopDepth++;
    const completion = interpreter.executeStatement(body, scope);
    interpreter.loopDepth--;
    if (completion && completion !== "continue") return completion === "break" ? undefined : completion;
  }
  if (modifiesGraph) drafts.queueNote(node, javaMessages.iterationLimitReached({ header, max: LIMITS.edges }));
  markIncomplete();
  return undefined;
}

export function executeForLoop(interpreter: Interpreter, node: SyntaxNode, scope: Scope): Completion {
  const clauses: SyntaxNode[][] = [[]];
  for (const child of findChild(node, "ForSpec")?.children ?? []) {
    if (child.type !== ";") clauses.at(-1)!.push(child);
    if (child.type === ";" || child.type === "LocalVariableDeclaration") clauses.push([]);
  }
  const [initializers = [], [conditionNode] = [], update = []] = clauses;
  // The counter is not recorded as a variable, so wiring in the body is exported with its value.
  interpreter.recorder.runSuspended(() => executeSequence(interpreter, initializers, scope));
  const evaluateCondition = (iteration: number) => {
    if (iteration > 0) executeSequence(interpreter, update, scope);
    return interpreter.evaluateExpression(conditionNode, scope);
  };
  const evaluateInputs = () => evaluateOperands(interpreter, conditionNode, scope);
  return executeLoop(interpreter, { node, body: node.children.at(-1)!, evaluateInputs, evaluateCondition }, scope);
}

/** Unrolls a `while` or a `do` statement. */
export function executeWhileLoop(interpreter: Interpreter, node: SyntaxNode, scope: Scope): Completion {
  const isDo = node.type === "DoStatement";
  const conditionNode = findChild(node, "ParenthesizedExpression");
  const evaluateCondition = (iteration: number) =>
    isDo && iteration === 0 ? createConstant(true) : interpreter.evaluateExpression(conditionNode, scope);
  const evaluateInputs = () => evaluateOperands(interpreter, conditionNode, scope);
  const body = node.children.at(isDo ? 1 : -1) ?? node.children[0]!;
  return executeLoop(interpreter, { node, body, evaluateInputs, evaluateCondition }, scope);
}

interface ForEachLoop {
  node: SyntaxNode;
  body: SyntaxNode;
  /** The loop's variables. */
  names: string[];
  collection: AbstractValue;
  /** True if the items of a collection that the user gives are strings, whatever their text. */
  isText: boolean;
}

/** Returns the variables' values in each iteration, or undefined if the collection is unknown. */
function listIterations({ collection, names, isText }: ForEachLoop): AbstractValue[][] | undefined {
  if (collection.kind === "list") return collection.items.map((item) => [item]);
  if (!collection.isGiven || names.length > 1) return listMapEntries(collection);
  const texts = formatAbstractValue(collection).split(",");
  return texts.flatMap((text) => (text.trim() ? [[parseGivenValue(text.trim(), isText)]] : []));
}

/** Unrolls an enhanced `for` statement or a call to `forEach`. */
export function executeForEach(interpreter: Interpreter, loop: ForEachLoop, scope: Scope): Completion {
  const { node, body, names, collection } = loop;
  const rows = listIterations(loop);
  const evaluateCondition = (iteration: number): AbstractValue => {
    const row = rows ? rows[iteration] : names.map(createUnknown);
    for (const [index, name] of names.entries()) {
      const item = row?.[index];
      const text = item?.assumption ? undefined : getStringValue(item);
      if (item)
        interpreter.recorder.bindVariable(
          scope,
          name,
          text === undefined ? item : { ...item, java: formatJavaLiteral(text) },
        );
    }
    return rows ? createConstant(row !== undefined, collection.assumption) : createUnknown("");
  };
  return executeLoop(interpreter, { node, body, evaluateInputs: () => [collection], evaluateCondition }, scope);
}
