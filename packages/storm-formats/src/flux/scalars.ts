import { isScalar, parseDocument } from "yaml";

/** SnakeYAML's implicit types. The yaml package's YAML 1.1 schema differs: it reads `y` and `08` as non-strings. */
const BOOLEAN = /^(?:yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF)$/;
const NULL = /^(?:~|null|Null|NULL|)$/;
const INTEGER =
  /^[-+]?(?:0b_*[01][01_]*|0_*[0-7][0-7_]*|0|[1-9][\d_]*|0x_*[\da-fA-F][\da-fA-F_]*|[1-9][\d_]*(?::[0-5]?\d)+)$/;
const FLOAT = /^[-+]?(?:\d[\d_]*\.[\d_]*(?:[eE][-+]?\d+)?|\d[\d_]*[eE][-+]?\d+|\.\d[\d_]*(?:[eE][-+]?\d+)?)$/;

/** A `bigint` is a Java integer type, and a `number` is a Double. */
export type ScalarValue = string | boolean | null | bigint | number;

function parseInteger(text: string): bigint {
  const parts = text.replace(/^[-+]|_/g, "").split(":");
  const magnitude =
    parts.length > 1
      ? parts.reduce((total, part) => total * 60n + BigInt(part), 0n)
      : BigInt(parts[0]!.replace(/^0(?=\d)/, "0o"));
  return text.startsWith("-") ? -magnitude : magnitude;
}

/** Returns the content of `text` if it is a quoted YAML scalar, as a substituted property value can be. */
export function unquoteScalar(text: string): string | undefined {
  if (!/^["']/.test(text)) return undefined;
  const { contents, errors } = parseDocument(text, { logLevel: "silent" });
  return errors.length === 0 && isScalar(contents) ? String(contents.value) : undefined;
}

/** Converts the unquoted scalar `text` to the value that Flux passes as an argument or as config. */
export function parsePlainScalar(text: string): ScalarValue {
  if (NULL.test(text)) return null;
  if (BOOLEAN.test(text)) return /^(?:yes|true|on)$/i.test(text);
  if (INTEGER.test(text)) return parseInteger(text);
  const number = FLOAT.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
  return Number.isFinite(number) ? number : text;
}
