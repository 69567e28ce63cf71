import type { Field } from "@tuplescope/core";
import type { ReplacedStandIn } from "../api/definition";
import { DEFAULT_STREAM } from "../api/streams";

interface ScriptSource {
  code: string;
  streams: Record<string, readonly Field[]>;
}

const IDENTIFIER = /^[A-Za-z_]\w*$/;
const COUNTER_DECLARATION = "let turn = 0;";

function formatSyntheticValue({ name, type }: Field): string {
  if (type === "string") return `${JSON.stringify(`${name}-`)} + (turn % 10)`;
  return type === "boolean" ? "turn % 2 === 0" : "turn";
}

/** Returns the output fields for which `code` still has the expression that `createReplacementScript` generated. */
export function findSyntheticFieldNames({ code, streams }: ScriptSource): string[] {
  if (!code.includes(COUNTER_DECLARATION)) return [];
  const isSynthetic = (field: Field) =>
    ["[", ", "].some((before) =>
      ["]", ","].some((after) => code.includes(before + formatSyntheticValue(field) + after)),
    );
  return Object.values(streams)
    .flat()
    .filter((field) => isSynthetic(field) && !code.includes(formatFieldAccess(field)))
    .map(({ name }) => name);
}

function formatFieldAccess({ name }: Field): string {
  return IDENTIFIER.test(name) ? `tuple.${name}` : `tuple[${JSON.stringify(name)}]`;
}

/**
 * Generates a script that approximates a stand-in. Fields that every input has are forwarded, and all others get
 * synthetic values. The emit for a stream with a ratio of 0 is commented out.
 * @param signature The declaration of the script's callback, without its body.
 */
export function createReplacementScript(signature: string, { inputs, outputs }: ReplacedStandIn) {
  const isForwarded = ({ name, type }: Field) =>
    inputs[0]?.fields.some((field) => field.name === name && field.type === type) &&
    inputs.every(({ fields }) => fields.some((field) => field.name === name));
  const emitStatements = outputs.map(({ name, fields, ratio }) => {
    const values = fields.map((field) => (isForwarded(field) ? formatFieldAccess(field) : formatSyntheticValue(field)));
    const options = name === DEFAULT_STREAM ? "" : `, { stream: ${JSON.stringify(name)} }`;
    const call = `emit([${values.join(", ")}]${options});`;
    return ratio > 0 ? `  ${call}` : `  // ${call.replace(/[\u2028\u2029]/g, " ")}`;
  });
  return {
    code: [COUNTER_DECLARATION, "", `${signature} {`, "  turn++;", ...emitStatements, "}", ""].join("\n"),
    streams: Object.fromEntries(outputs.map(({ name, fields }) => [name, fields])),
  };
}
