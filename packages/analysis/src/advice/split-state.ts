import { type Json, sumValues } from "@tuplescope/core";
import type { ComponentMetrics, EdgeMetrics } from "@tuplescope/metrics";
import { findMergeBolt } from "@tuplescope/topology";
import { colocatesKeys, hasDeclaredStateKey, hasScriptState } from "../keyed-state";
import { isBroadcast, routesByCode } from "../routing";
import { isKeyedVariable, readStateEntries } from "../task-state";

/** State entries read per task. */
const STATE_ENTRY_LIMIT = 50;
/** Reading a script's state is slow, and a sample of tasks is sufficient to detect a split. */
const MAX_SAMPLED_SCRIPT_TASKS = 4;
/** A state value that equals the task's tuple count for the key is treated as a counter from this minimum. */
const MIN_COUNTER_VALUE = 10;

/** A key whose state is split across tasks, with each task's value. */
export interface SplitStateEntry {
  name: string;
  partialValues: Json[];
  /** For a script: the variable that holds the entry, and the input field whose value is `name`. */
  script?: { variable: string; keyField: string };
}

function findBuiltInSplitEntry({ tasks }: ComponentMetrics): SplitStateEntry | undefined {
  const valuesByName = new Map<string, Json[]>();
  for (const task of tasks) {
    if (task.executed === 0) continue;
    for (const [name, value] of readStateEntries(task, STATE_ENTRY_LIMIT))
      valuesByName.getOrInsert(name, []).push(value);
  }
  const [largestEntry] = [...valuesByName]
    .filter(([, partialValues]) => partialValues.length > 1)
    .sort((a, b) => sumValues(b[1].map(Number)) - sumValues(a[1].map(Number)));
  return largestEntry && { name: largestEntry[0], partialValues: largestEntry[1] };
}

/** A script declares no state key, so this searches several tasks' state for the hottest key of `input`. */
function findScriptSplitEntry({ tasks, inputs }: ComponentMetrics, input: EdgeMetrics): SplitStateEntry | undefined {
  const [hottestKey] = input.keyCounts.getTopKeys(1).toSorted((a, b) => sumValues(b.counts) - sumValues(a.counts));
  if (hottestKey?.key.length !== 1) return undefined;
  const name = String(hottestKey.key[0]);
  const receivingTasks = tasks.filter(({ index }) => hottestKey.counts[index]! > 0);
  if (receivingTasks.length < 2) return undefined;

  const keyRows = inputs.flatMap(({ keyCounts }) =>
    keyCounts.getTopKeys(STATE_ENTRY_LIMIT).filter(({ key }) => key.length === 1 && key[0] === hottestKey.key[0]),
  );
  const valuesByVariable = new Map<string, { partialValue: Json; isCounter: boolean }[]>();
  for (const task of receivingTasks.slice(0, MAX_SAMPLED_SCRIPT_TASKS)) {
    // The script may count the key's tuples from `input` alone, or from every input.
    const tupleCounts = [hottestKey.counts[task.index]!, sumValues(keyRows.map(({ counts }) => counts[task.index]!))];
    for (const [variable, value] of readStateEntries(task, STATE_ENTRY_LIMIT)) {
      if (!isKeyedVariable(value) || !Object.hasOwn(value, name)) continue;
      const partialValue = value[name]!;
      const isCounter = tupleCounts.some((count) => count === partialValue && count >= MIN_COUNTER_VALUE);
      valuesByVariable.getOrInsert(variable, []).push({ partialValue, isCounter });
    }
  }
  // Equal values in all tasks indicate a lookup table or a cache, unless each value equals the task's tuple count.
  const splitVariable = [...valuesByVariable].find(([, taskValues]) => {
    const valuesDiffer = new Set(taskValues.map(({ partialValue }) => JSON.stringify(partialValue))).size > 1;
    return taskValues.length > 1 && (valuesDiffer || taskValues.every(({ isCounter }) => isCounter));
  });
  return (
    splitVariable && {
      name,
      script: { variable: splitVariable[0], keyField: input.edge.key[0]!.name },
      partialValues: splitVariable[1].map(({ partialValue }) => partialValue),
    }
  );
}

/** A declared state key has no state to read, so this searches a script's routes for a key that reached several tasks. */
function findRoutedSplitEntry({ edge, keyCounts }: EdgeMetrics): SplitStateEntry | undefined {
  const countsStateKey = edge.stateKeyFields?.every((field) => edge.key.some(({ name }) => name === field));
  if (!routesByCode(edge) || !countsStateKey) return undefined;
  return keyCounts
    .getTopKeys(STATE_ENTRY_LIMIT)
    .map(({ key, counts }) => ({ name: key.join(", "), partialValues: counts.filter((count) => count > 0) }))
    .find(({ partialValues }) => partialValues.length > 1);
}

/** Returns a key whose state is split across tasks. Reads state only if the groupings allow a split. */
export function findSplitEntry(boltMetrics: ComponentMetrics): SplitStateEntry | undefined {
  const { component, inputs } = boltMetrics;
  const routedEntry = hasDeclaredStateKey(component) ? inputs.map(findRoutedSplitEntry).find(Boolean) : undefined;
  if (routedEntry) return routedEntry;
  if (hasScriptState(component)) {
    return inputs
      .values()
      .filter(({ edge }) => !edge.groupingDefinition.colocatesKeys && !isBroadcast(edge))
      .map((input) => findScriptSplitEntry(boltMetrics, input))
      .find((entry) => entry !== undefined);
  }
  if (!component.stateKeyFields || colocatesKeys(component) || findMergeBolt(component)) return undefined;
  return findBuiltInSplitEntry(boltMetrics);
}
