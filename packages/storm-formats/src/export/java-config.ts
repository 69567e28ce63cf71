import type { Json } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { parsePlainScalar } from "../flux/scalars";
import { selectReferencedCode } from "../parsed-topology/referenced-code";
import { CONFIG_KEYS } from "../parsed-topology/storm-names";
import { readTag } from "../parsed-topology/value-tags";
import { formatDouble, formatJavaInteger, formatJavaLiteral, isJavaIdentifier, UniqueNames } from "../text/java";
import { diffConfig } from "./config-changes";
import type { ValueRequests } from "./value-requests";

/** Formats a stored value for which the design has no Java code. */
function formatStoredValue(value: Json, requests: ValueRequests): string {
  const name = readTag(value, "unresolved");
  const text = name === undefined ? readTag(value, "number") : (requests.requestValue(String(name)) ?? "");
  if (text !== undefined) {
    const scalar = parsePlainScalar(String(text));
    if (typeof scalar === "bigint") return formatJavaInteger(scalar);
    return typeof scalar === "number" ? formatDouble(scalar) : formatJavaLiteral(scalar);
  }
  if (typeof value !== "object" || value === null) return formatJavaLiteral(value);
  const items = Array.isArray(value)
    ? value
    : Object.entries(value).flatMap((entry) => (entry[1] === null ? [] : entry));
  const args = items.map((item) => formatStoredValue(item, requests)).join(", ");
  return `java.util.${Array.isArray(value) ? "List" : "Map"}.of(${args})`;
}

function formatAssignment(variable: string, key: string, value: string): string {
  const setter = Object.values(CONFIG_KEYS).find((configKey) => configKey.key === key)?.setter;
  const isInteger = /^\d+$|^Integer\./.test(value);
  return setter && isInteger
    ? `${variable}.${setter}(${value});`
    : `${variable}.put(${formatJavaLiteral(key)}, ${value});`;
}

/** Returns the statements of `config()`: the source's own if the design has them, and then the design's changes. */
export function formatConfigStatements(design: Design, requests: ValueRequests): string[] {
  const { configObjects = [], statements = [], members } = design.imported ?? {};
  const { unchangedEntries, changedValues, removedKeys } = diffConfig(design);
  const isReplaced = (key: string | undefined) =>
    key !== undefined && (changedValues.has(key) || removedKeys.includes(key));
  const sourceValues = (configObjects.length > 0 ? [] : unchangedEntries).map(
    ({ key, value, java }) => [key, java ?? formatStoredValue(value as Json, requests)] as const,
  );
  const setup = selectReferencedCode([...configObjects, ...sourceValues.map(([, java]) => java)], {
    statements: statements.filter(({ key }) => !isReplaced(key)),
    members,
  });
  const [object = ""] = configObjects;
  const isConfigVariable =
    configObjects.length === 1 &&
    isJavaIdentifier(object) &&
    setup.statements.some(({ java }) =>
      java
        .replace(/^final /, "")
        .replace(/^var(?= \S+ = new Config\()/, "Config")
        .startsWith(`Config ${object} `),
    );
  const variable = isConfigVariable ? object : new UniqueNames(setup.identifiers).reserveName("config");
  const designValues = [...changedValues].map(([key, value]) => [key, formatStoredValue(value, requests)] as const);
  return [
    ...setup.statements.map(({ java }) => java),
    ...(isConfigVariable
      ? []
      : [`Config ${variable} = new Config();`, ...configObjects.map((code) => `${variable}.putAll(${code});`)]),
    ...[...sourceValues, ...designValues].map(([key, java]) => formatAssignment(variable, key, java)),
    ...(configObjects.length > 0 ? removedKeys : []).map((key) => `${variable}.remove(${formatJavaLiteral(key)});`),
    `return ${variable};`,
  ];
}
