import { type AnyNode, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";

/** The guest's global `(line, value) => value`, which records `line`. */
export const RECORD_LINE_NAME = "__recordLine";

/** The guest's global `(line, value) => value` that records the line of a `return`. */
export const RECORD_RETURN_NAME = "__recordReturn";

export interface Loop {
  firstLine: number;
  lastLine: number;
  /** 0 for a loop that cannot end, up to 3 for one that iterates over a collection. */
  boundRank: number;
}

/** Returns undefined unless `node` is a loop. */
function getBoundRank(node: AnyNode, code: string): number | undefined {
  if (node.type === "ForOfStatement" || node.type === "ForInStatement") return 3;
  if (node.type !== "ForStatement" && node.type !== "WhileStatement" && node.type !== "DoWhileStatement") return;
  const isAlwaysTrue = !node.test || (node.test.type === "Literal" && !!node.test.value);
  if (isAlwaysTrue && !/\b(?:break|return|throw)\b/.test(code.slice(node.start, node.end))) return 0;
  return node.type === "ForStatement" && node.test && node.update ? 2 : 1;
}

/** Returns the name under which the innermost function among `ancestors` is declared or assigned. */
function findFunctionName(ancestors: readonly AnyNode[]): string | undefined {
  const index = ancestors.findLastIndex(({ type }) => type.includes("Function"));
  const [parent, node] = [ancestors[index - 1]!, ancestors[index]!];
  const declaration = node.type === "FunctionDeclaration" ? node : parent;
  const target = "id" in declaration ? declaration.id : "left" in declaration ? declaration.left : undefined;
  return target?.type === "Identifier" ? target.name : undefined;
}

function parseScript(code: string): Program | undefined {
  try {
    return parse(code, { ecmaVersion: "latest", locations: true });
  } catch {
    // QuickJS reports the syntax error.
    return undefined;
  }
}

/**
 * Adds a call before each loop and in each `throw`, without changing line numbers. QuickJS updates a function's current
 * line only at a call, and has no line for a thrown value that is not an error. A loop's iterations are not slowed.
 *
 * @param returningFunction The name of a function whose `return` statements also record their lines.
 */
export function instrumentScript(source: string, returningFunction?: string): { code: string; loops: Loop[] } {
  const program = parseScript(source);
  const insertions: [offset: number, text: string][] = [];
  const loops: Loop[] = [];
  // The walk is post-order, so at one offset an inner node closes before its parent, and before a sibling opens.
  if (program)
    fullAncestor(program, (node, _, ancestors) => {
      const { start, end } = node.loc!;
      const call = `${RECORD_LINE_NAME}(${start.line}`;
      if (node.type === "ThrowStatement")
        insertions.push([node.argument.start, ` ${call}, (`], [node.argument.end, "))"]);
      const returnedValue = node.type === "ReturnStatement" && node.argument;
      if (returnedValue && returningFunction && findFunctionName(ancestors) === returningFunction)
        insertions.push([returnedValue.start, ` ${RECORD_RETURN_NAME}(${start.line}, (`], [returnedValue.end, "))"]);
      const boundRank = getBoundRank(node, source);
      if (boundRank === undefined) return;
      loops.push({ firstLine: start.line, lastLine: end.line, boundRank });
      // A label must stay directly before its loop.
      const labelIndex = ancestors.slice(0, -1).findLastIndex(({ type }) => type !== "LabeledStatement") + 1;
      insertions.push([ancestors[labelIndex]!.start, `{ ${call}); `], [node.end, " }"]);
    });
  insertions.sort(([a], [b]) => a - b);
  const parts = insertions.map(([offset, text], index) => source.slice(insertions[index - 1]?.[0], offset) + text);
  return { code: parts.join("") + source.slice(insertions.at(-1)?.[0]), loops };
}

/**
 * Returns the first line of the loop that is most likely endless, among those that contain one of `stackLines`. Both
 * lists are ordered from the inside out, so that a tie selects the innermost loop.
 */
export function findEndlessLoopLine(loops: readonly Loop[], stackLines: readonly number[]): number | undefined {
  return stackLines
    .flatMap((line) => loops.filter(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine))
    .sort((a, b) => a.boundRank - b.boundRank)[0]?.firstLine;
}
