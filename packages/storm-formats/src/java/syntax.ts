import type { Tree, TreeCursor } from "@lezer/common";
import { parser } from "@lezer/java";
import type { Message } from "@tuplescope/core";
import { createSourceError, type SourceLocation } from "../notes";
import { topologyMessages } from "../parsed-topology/messages";
import { createLineLookup } from "../text/lines";
import { javaMessages } from "./messages";
import type { SanitizedSource } from "./sanitize";

/** Each chained call adds one tree level, so this limit allows a bolt with 1,000 subscriptions. */
const MAX_TREE_DEPTH = 1200;
const MAX_OPEN_BRACKETS = 200;
const PARSE_TIMEOUT_MS = 10_000;
const PUNCTUATION = new Set(["(", ")", "{", "}", "[", "]", ",", ".", ":", "TypeArguments"]);
export const ERROR_NODE_TYPE = "⚠";

/** A syntax tree node. Punctuation is excluded from `children`. */
export interface SyntaxNode {
  type: string;
  from: number;
  to: number;
  children: SyntaxNode[];
  parent: SyntaxNode | undefined;
  /** True if this node or a descendant is a syntax error. */
  hasError: boolean;
  file: JavaFile;
}

export class JavaFile {
  readonly root: SyntaxNode;
  readonly getLineNumber: (offset: number) => number;

  constructor(
    readonly sanitized: SanitizedSource,
    /** Undefined for the main file. */
    readonly name: string | undefined,
  ) {
    this.getLineNumber = createLineLookup(sanitized.code);
    this.root = this.convertNode(this.parseTree().cursor(), 0);
  }

  /** Limits bracket depth and parse time, because the cost of error recovery grows with the number of open brackets. */
  private parseTree(): Tree {
    let bracketDepth = 0;
    for (const { 0: bracket, index } of this.sanitized.maskedCode.matchAll(/[()[\]{}]/g)) {
      bracketDepth = Math.max(0, bracketDepth + ("([{".includes(bracket) ? 1 : -1));
      if (bracketDepth > MAX_OPEN_BRACKETS)
        this.throwParseError(index, javaMessages.bracketLimitExceeded({ max: MAX_OPEN_BRACKETS }));
    }
    const partialParse = parser.startParse(this.sanitized.code);
    const deadline = performance.now() + PARSE_TIMEOUT_MS;
    for (;;) {
      const tree = partialParse.advance();
      if (tree) return tree;
      if (performance.now() > deadline)
        this.throwParseError(partialParse.parsedPos, javaMessages.parseTimeout({ seconds: PARSE_TIMEOUT_MS / 1000 }));
    }
  }

  private throwParseError(offset: number, cause: Message): never {
    throw createSourceError({ file: this.name, line: this.getLineNumber(offset) }, cause);
  }

  private convertNode(cursor: TreeCursor, depth: number): SyntaxNode {
    const { name: type, from, to } = cursor;
    if (depth > MAX_TREE_DEPTH)
      this.throwParseError(from, topologyMessages.nestingLimitExceeded({ max: MAX_TREE_DEPTH }));
    const children: SyntaxNode[] = [];
    if (cursor.firstChild()) {
      do {
        if (!PUNCTUATION.has(cursor.name)) children.push(this.convertNode(cursor, depth + 1));
      } while (cursor.nextSibling());
      cursor.parent();
    }
    const hasError = type === ERROR_NODE_TYPE || children.some((child) => child.hasError);
    const node = { type, from, to, children, parent: undefined, hasError, file: this };
    for (const child of children) child.parent = node;
    return node;
  }
}

export function getNodeText(node: SyntaxNode | undefined): string {
  return node ? node.file.sanitized.code.slice(node.from, node.to) : "";
}

export function getNodeLocation({ file, from }: SyntaxNode): SourceLocation {
  return { file: file.name, line: file.getLineNumber(from) };
}

export function findChild(node: SyntaxNode | undefined, ...types: string[]): SyntaxNode | undefined {
  return node?.children.find(({ type }) => types.includes(type));
}

export function findChildren(node: SyntaxNode | undefined, ...types: string[]): SyntaxNode[] {
  return node?.children.filter(({ type }) => types.includes(type)) ?? [];
}

/** Returns the type name in a declaration or `new` expression, without type arguments. */
export function getTypeName(node: SyntaxNode | undefined): string | undefined {
  const type = findChild(node, "TypeName", "ScopedTypeName", "GenericType");
  return type && getNodeText(type).split("<")[0]!.replace(/\s/g, "");
}

export function getSimpleName(className: string): string {
  return className.slice(className.lastIndexOf(".") + 1);
}

/** Returns the name that the declaration `node` defines. */
export function getDefinedName(node: SyntaxNode | undefined): string {
  return getNodeText(findChild(node, "Definition") ?? findChild(findChild(node, "VariableDeclarator"), "Definition"));
}

/** Returns the type in a declaration of a variable, parameter or field. */
export function findDeclaredType(node: SyntaxNode): SyntaxNode | undefined {
  return node.children.find(({ type }) => type !== "Modifiers");
}

export function hasModifier(node: SyntaxNode, modifier: string): boolean {
  return findChild(findChild(node, "Modifiers"), modifier) !== undefined;
}

/** Returns the receiver expression of a method invocation, or undefined if the call is unqualified. */
export function findReceiver({ children: [first] }: SyntaxNode): SyntaxNode | undefined {
  return first?.type === "MethodName" ? undefined : first;
}

export function getMethodName(call: SyntaxNode): string {
  return getNodeText(findChild(call, "MethodName"));
}

/** Yields `root` and its descendants in pre-order. */
export function* iterateDescendants(root: SyntaxNode): Generator<SyntaxNode> {
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield node;
    for (let index = node.children.length - 1; index >= 0; index--) stack.push(node.children[index]!);
  }
}
