import { InputError } from "@tuplescope/core";
import type { AbstractValue } from "../java/model";
import { getNodeText, type SyntaxNode } from "../java/syntax";
import { isGuess } from "../java/values";
import { formatJavaLiteral } from "../text/java";
import { patchMessages } from "./messages";
import { replaceFileText, replaceProperty, type Sources } from "./source-files";

/** Replaces the range [`from`, `to`) of the parsed code with `text`. `anchor` is a node on the line of `from`. */
export interface JavaSplice {
  anchor: SyntaxNode;
  from: number;
  to: number;
  text: string;
}

export const replaceNode = (node: SyntaxNode, text: string): JavaSplice => ({
  anchor: node,
  from: node.from,
  to: node.to,
  text,
});

/** Applies `splices`, which are in one file and in source order. */
export function applySplices(sources: Sources, splices: JavaSplice[]): Sources {
  const parsedFile = splices[0]!.anchor.file;
  const { code } = parsedFile.sanitized;
  const file = sources.files.find(({ name }, index) =>
    parsedFile.name === undefined ? index === 0 : name === parsedFile.name,
  )!;
  // Parsing keeps the lines and columns of whole files, but not their line endings.
  const lineStarts = [0, ...[...file.text.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length)];
  const toFileOffset = (offset: number) =>
    lineStarts[parsedFile.getLineNumber(offset) - 1]! + offset - (code.lastIndexOf("\n", offset - 1) + 1);
  let { text } = file;
  for (const splice of splices.toReversed()) {
    const [anchorStart] = getNodeText(splice.anchor).split(/\s/);
    if (!file.text.startsWith(anchorStart!, toFileOffset(splice.anchor.from)))
      throw new InputError(patchMessages.notEditable());
    text = text.slice(0, toFileOffset(splice.from)) + splice.text + text.slice(toFileOffset(splice.to));
  }
  return replaceFileText(sources, file, text);
}

/**
 * Gives `newValue` to the literal, the constant or the property that `value` comes from.
 * @throws InputError if `value` is computed, or is only the default of a run-time value.
 */
export function replaceValue(sources: Sources, value: AbstractValue, newValue: unknown): Sources {
  if (typeof newValue === "object" || newValue === undefined) throw new InputError(patchMessages.notEditable());
  if (value.valueName && (value.isGiven || isGuess(value)))
    return replaceProperty(sources, value.valueName, String(newValue));
  if (value.kind !== "constant" || !value.literal || isGuess(value)) throw new InputError(patchMessages.notEditable());
  const suffix = /^\d.*(l)$/i.exec(getNodeText(value.literal))?.[1] ?? "";
  return applySplices(sources, [replaceNode(value.literal, formatJavaLiteral(newValue as string) + suffix)]);
}
