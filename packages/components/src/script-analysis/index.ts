import { coreMessages, type Message } from "@tuplescope/core";
import { type AnyNode, parse } from "acorn";
import { full, fullAncestor } from "acorn-walk";

export interface ScriptSyntaxError {
  line: number;
  cause: Message;
}

/** Matches the names through which a function can read more than its arguments, or store a value without assignment. */
const HIDDEN_STATE_PATTERN =
  /\b(?:Date|performance|random|eval|Function|globalThis|this|arguments|Reflect|prototype|__proto__|constructor|assign|defineProperty|defineProperties|call|apply|bind|delete)\b/;

const parseScript = (code: string) => parse(code, { ecmaVersion: "latest" });

/** Returns the first syntax error in `code`, without running it. */
export function findSyntaxError(code: string): ScriptSyntaxError | undefined {
  try {
    parseScript(code);
    return undefined;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    // An error without a location is a stack overflow, which the sandbox reports.
    return loc && { line: loc.line, cause: coreMessages.externalText({ text: message.replace(/ \(\d+:\d+\)$/, "") }) };
  }
}

function isConstantDeclaration(node: AnyNode): boolean {
  if (node.type !== "VariableDeclaration") return node.type === "FunctionDeclaration";
  const isConstant = (value: AnyNode | null | undefined) =>
    value?.type === "ArrowFunctionExpression" || (value?.type === "Literal" && !value.regex);
  return node.kind === "const" && node.declarations.every(({ init }) => isConstant(init));
}

/** Returns true if `name` is a parameter or a variable of `node`, which must be a function. */
function declaresLocal(node: AnyNode, name: string): boolean {
  const isName = (pattern: AnyNode) => pattern.type === "Identifier" && pattern.name === name;
  let isDeclared = "params" in node && node.params.some(isName);
  full(node, (child) => {
    isDeclared ||= child.type === "VariableDeclarator" && isName(child.id);
  });
  return isDeclared;
}

function findAssignmentTarget(node: AnyNode): AnyNode | undefined {
  if (node.type === "UpdateExpression") return node.argument;
  const assigns =
    node.type === "AssignmentExpression" || node.type === "ForOfStatement" || node.type === "ForInStatement";
  return assigns && node.left.type !== "VariableDeclaration" ? node.left : undefined;
}

/** Returns false if no function in `code`, which must be valid, can use a third argument, as `source` is. */
export function readsSource(code: string): boolean {
  let isRead = false;
  full(parseScript(code), (node) => {
    if (!("params" in node)) return;
    const parameter = node.params[2];
    const countUses = (name: string) => code.slice(node.start, node.end).split(name).length - 1;
    isRead ||= node.params.some(({ type }) => type === "RestElement");
    isRead ||= !!parameter && (parameter.type !== "Identifier" || countUses(parameter.name) > 1);
  });
  return isRead;
}

/**
 * Returns true if the results of the functions in `code` depend only on their arguments: its top level has only
 * functions and primitive constants, and it assigns only to local variables. It returns false in any case of doubt.
 */
export function isStateless(code: string): boolean {
  if (HIDDEN_STATE_PATTERN.test(code) || findSyntaxError(code)) return false;
  const program = parseScript(code);
  let assignsOnlyLocals = true;
  fullAncestor(program, (node, _, ancestors) => {
    const target = findAssignmentTarget(node);
    if (!target) return;
    assignsOnlyLocals &&=
      target.type === "Identifier" &&
      ancestors.some((ancestor) => ancestor.type.includes("Function") && declaresLocal(ancestor, target.name));
  });
  return assignsOnlyLocals && program.body.every(isConstantDeclaration);
}
