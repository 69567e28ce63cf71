import type { AbstractValue } from "./model";
import { createInteger } from "./values";

const ESCAPES = new Map(Object.entries({ b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", s: " ", "\n": "" }));

/** Returns the content of a text block without its incidental indentation and trailing spaces. */
function stripTextBlock(literal: string): string {
  const lines = literal.slice(0, -3).split("\n").slice(1);
  const significantLines = lines.filter((line, index) => line.trim() || index === lines.length - 1);
  const indentWidth = significantLines.reduce((min, line) => Math.min(min, line.search(/\S|$/)), literal.length);
  return lines.map((line) => line.slice(indentWidth).trimEnd()).join("\n");
}

export function parseStringLiteral(literal: string): string {
  const content = literal.startsWith('"""') ? stripTextBlock(literal) : literal.replace(/^["']|["']$/g, "");
  return content.replace(/\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|(.))/gs, (_, hex, octal, escapedCharacter) =>
    escapedCharacter
      ? (ESCAPES.get(escapedCharacter) ?? escapedCharacter)
      : String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8)),
  );
}

/** Parses a number literal. Returns undefined if it is malformed, or is a hexadecimal floating-point literal. */
export function parseNumberLiteral(text: string, isFloatingPoint: boolean): AbstractValue | undefined {
  const digits = text.replace(isFloatingPoint ? /_|[fd]$/gi : /_|l$/gi, "");
  if (isFloatingPoint)
    return Number.isFinite(Number(digits)) ? { kind: "constant", value: Number(digits), isFloatingPoint } : undefined;
  const prefixedDigits = digits.replace(/^0(?=\d)/, "0o");
  if (Number.isNaN(Number(prefixedDigits))) return undefined;
  // A hexadecimal, octal or binary literal is in two's complement.
  const bitCount = /^0./.test(digits) ? (/l$/i.test(text) ? 64 : 32) : 128;
  return createInteger(BigInt.asIntN(bitCount, BigInt(prefixedDigits)));
}
