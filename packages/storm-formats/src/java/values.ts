import type { Json } from "@tuplescope/core";
import type { AbstractValue, Instance, JavaClass, Scope } from "./model";
import { ERROR_NODE_TYPE, getNodeText, type SyntaxNode } from "./syntax";

export function createConstant(value: string | number | boolean | null, assumption?: string): AbstractValue {
  return { kind: "constant", value, assumption };
}

export function createInteger(value: bigint): AbstractValue {
  const exactDigits = Number.isSafeInteger(Number(value)) ? undefined : `${value}`;
  return { kind: "constant", value: Number(value), exactDigits };
}

export function createUnknown(text: string): AbstractValue {
  return { kind: "unknown", text };
}

export function createOpaqueValue(node: SyntaxNode): AbstractValue {
  return createUnknown(node.type === ERROR_NODE_TYPE ? "…" : getNodeText(node).slice(0, 5000).replace(/\s+/g, " "));
}

export function isKnown(value: AbstractValue | undefined): value is AbstractValue {
  return value !== undefined && value.kind !== "unknown" && !(value.kind === "constant" && value.value === null);
}

/** Returns true if `value` is unknown or assumed. */
export function isGuess(value: AbstractValue): boolean {
  return value.assumption !== undefined || (value.kind === "unknown" && !value.isLambda);
}

/** Returns the instance that `value` refers to, including one that a static method returned. */
export function getInstance(value: AbstractValue | undefined): Instance | undefined {
  return value?.kind === "object" || value?.kind === "unknown" ? value.instance : undefined;
}

export function addAssumption(value: AbstractValue, assumption: string | undefined): AbstractValue {
  return assumption && !value.assumption ? { ...value, assumption, valueName: undefined } : value;
}

export function findAssumption(values: (AbstractValue | undefined)[]): string | undefined {
  return values.find((value) => value?.assumption)?.assumption;
}

export function getStringValue(value: AbstractValue | undefined): string | undefined {
  return value?.kind === "constant" && typeof value.value === "string" ? value.value : undefined;
}

export function getNumberValue(value: AbstractValue | undefined): number | undefined {
  return value?.kind === "constant" && typeof value.value === "number" ? value.value : undefined;
}

/** Formats `value` as Java's string conversion would. An unknown value is formatted as its source text. */
export function formatAbstractValue(value: AbstractValue | undefined): string {
  if (value?.kind === "constant") {
    if (value.exactDigits) return value.exactDigits;
    return value.isFloatingPoint && Number.isInteger(value.value) ? `${value.value}.0` : String(value.value);
  }
  if (value?.kind === "unknown") return value.text;
  return value?.kind === "object"
    ? (value.instance.enumName ?? value.java)
    : value?.kind === "class"
      ? value.name
      : "…";
}

/** Converts `value` to JSON. Returns undefined if it is not plain data or exceeds `budget`, which bounds cycles. */
export function toJsonValue(value: AbstractValue, budget = { remainingNodes: 2000 }): Json | undefined {
  if (--budget.remainingNodes < 0) return undefined;
  if (value.kind === "constant") return value.value === Number.POSITIVE_INFINITY ? undefined : value.value;
  if (value.kind === "list") {
    const items = value.items.map((item) => toJsonValue(item, budget));
    return items.includes(undefined) ? undefined : (items as Json[]);
  }
  if (value.kind !== "object" || !/Map$/.test(value.instance.className)) return undefined;
  const entries = [...value.instance.entries].map(([key, entry]) => [key, toJsonValue(entry.value, budget)]);
  return entries.some(([, entryValue]) => entryValue === undefined) ? undefined : Object.fromEntries(entries);
}

export function createInstance(
  className: string,
  args: AbstractValue[] = [],
  type?: JavaClass,
  enclosingScope?: Scope,
): Instance {
  return {
    className,
    type,
    enclosingScope,
    fields: new Map(),
    entries: new Map(),
    args,
    calls: [],
    inheritedCalls: [],
    properties: [],
  };
}
