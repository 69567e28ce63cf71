import type { Message } from "@tuplescope/core";
import type { Component, Design } from "../design/schema";
import { type Patch, updateComponent } from "../edits/graph";

export interface Fix {
  label: Message;
  apply(design: Design): Design;
}

export interface Finding {
  /** The kind of problem, as `check --json` prints it. One kind can have several messages. */
  code: string;
  /** "error" if Storm rejects the topology or crashes; "warning" if Storm accepts it silently. */
  severity: "error" | "warning";
  message: Message;
  remedy: Message;
  fixes?: Fix[];
}

/** A finding with its location: a component id, an edge index, or neither for a design-level problem. */
export interface Problem extends Finding {
  component?: string;
  edge?: number;
}

export function createErrorFinding(code: string, message: Message, remedy: Message, ...fixes: Fix[]): Finding {
  return { code, severity: "error", message, remedy, fixes };
}

export function createWarningFinding(code: string, message: Message, remedy: Message, ...fixes: Fix[]): Finding {
  return { code, severity: "warning", message, remedy, fixes };
}

export function createPatchFix({ id }: { id: string }, label: Message, patch: Patch<Component>): Fix {
  return { label, apply: (design) => updateComponent(design, id, patch) };
}

/** Returns the quoted name of each of `items`, for a list parameter of a message. */
export function quoteNames(items: readonly { name: string }[]): string[] {
  return items.map(({ name }) => `"${name}"`);
}

export function findFirstDuplicate(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}
