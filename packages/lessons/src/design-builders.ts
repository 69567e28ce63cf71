import type { Grouping } from "@tuplescope/components";
import type { Component, Design, Edge } from "@tuplescope/topology";

/** The target run duration: long enough to observe the counts increase, with a short wait for the result. */
const TARGET_RUN_SECS = 3;

export function createEdge(
  from: string,
  to: string,
  grouping: Edge["grouping"] = "shuffle",
  ...fields: string[]
): Edge {
  return { from, to, grouping, ...(fields.length > 0 && { fields }) };
}

export function createScriptEdge(from: string, to: string, code: string, ...fields: string[]): Edge {
  return { ...createEdge(from, to, "script", ...fields), code };
}

export function createLinesSpout(id: string, text: string, overrides: Partial<Component> = {}): Component {
  return { id, type: "lines", rate: 2, ...overrides, config: { text, ...overrides.config } };
}

export function createNumbersSpout(lastNumber: number, overrides: Partial<Component> = {}): Component {
  return { id: "numbers", type: "numbers", rate: 40, config: { from: 1, to: lastNumber }, ...overrides };
}

/** Creates a spout that emits each word of `text` as one tuple, and repeats the text `repeatCount` times. */
export function createWordsSpout(text: string, repeatCount = 1, overrides: Partial<Component> = {}): Component {
  const allWords = Array<string[]>(repeatCount).fill(text.split(" ")).flat();
  const rate = Math.ceil(allWords.length / TARGET_RUN_SECS);
  return createLinesSpout("words", allWords.join("\n"), { rate, outputFields: ["word"], ...overrides });
}

export function createCountDesign(spout: Component, taskCount: number, grouping: Grouping): Design {
  return {
    components: [spout, { id: "count", type: "count", executors: taskCount }],
    edges: [createEdge(spout.id, "count", grouping, "word")],
  };
}

export function appendTotalsBolt({ components, edges, ...settings }: Design): Design {
  return {
    ...settings,
    components: [...components, { id: "totals", type: "totals" }],
    edges: [...edges, createEdge("count", "totals", "global")],
  };
}

/** Creates a design that sums the numbers 1 to 100. The total is 5,050. */
export function createSumDesign(taskCount: number, grouping: Grouping, ...fields: string[]): Design {
  return {
    components: [createNumbersSpout(100), { id: "sum", type: "sum", executors: taskCount }],
    edges: [createEdge("numbers", "sum", grouping, ...fields)],
  };
}
