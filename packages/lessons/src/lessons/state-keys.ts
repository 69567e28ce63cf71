import type { Message } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import { type Design, resolveTopology, type Topology } from "@tuplescope/topology";
import { lessonMessages } from "./messages";
import { findMetricExpressions, parseMetricExpression } from "./metrics";
import type { Step } from "./schema";

const MAX_EXAMPLE_KEYS = 5;

const splitWords = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

function listValues(json: unknown): string[] {
  return typeof json === "object" && json !== null ? Object.values(json).flatMap(listValues) : [String(json)];
}

/** Returns true if component `id` keys its state by its input, and a spout's text or rows contain `key`. */
function isInputKey({ components }: Topology, id: string, key: string): boolean {
  if (!components.get(id)?.stateKeyFields?.length) return false;
  const spouts = [...components.values()].filter(({ definition }) => definition?.kind === "spout");
  const inputWords = new Set(spouts.flatMap(({ config }) => listValues(config).flatMap(splitWords)));
  const keyWords = splitWords(key);
  return keyWords.length > 0 && keyWords.every((word) => inputWords.has(word));
}

/**
 * Returns a message if a figure of `step` names a state key that no task holds, such as a misspelled one, whose value
 * would otherwise read as 0. A key of the input is exempt: 0 is its true value if it was filtered out or lost.
 */
export function findUnknownStateKey(step: Step, design: Design, report: Report): Message | undefined {
  const figures = step.type === "question" ? [step.figure] : step.goals.map(({ figure }) => figure);
  for (const figure of [...figures, ...findMetricExpressions(step.explanation)]) {
    const { metric, id, key } = parseMetricExpression(figure);
    if (metric?.arity !== 2) continue;
    const states = report.tasks.flatMap(({ component, state }) => (component === id && state ? [state] : []));
    if (states.some((state) => Object.hasOwn(state, key)) || isInputKey(resolveTopology(design), id, key)) continue;
    const heldKeys = [...new Set(states.flatMap(Object.keys))].slice(0, MAX_EXAMPLE_KEYS);
    return heldKeys.length > 0
      ? lessonMessages.unknownStateKey({ figure, id, key, heldKeys })
      : lessonMessages.emptyState({ figure, id, key });
  }
  return undefined;
}
