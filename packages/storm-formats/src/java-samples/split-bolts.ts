import type { Instance } from "../java/model";
import { createConstant, createInstance, createUnknown, getStringValue } from "../java/values";
import type { ParsedStream } from "../parsed-topology/model";
import type { TaskRunner } from "./task-runner";

/** Shows whether a bolt changes case or drops punctuation, whatever the spout's own text has. */
const PROBE_TEXT = "The quick, quick fox is a FOX 2";
const MAX_SAMPLE_TEXTS = 20;

/** Returns the words that `bolt` emits for each of `texts` in `field`, or undefined if it emits anything else. */
function emitWords(runner: TaskRunner, bolt: Instance, fields: string[], field: string, texts: string[]) {
  const [method, task] = [runner.findMethod(bolt, "execute")!, runner.startTask(bolt)];
  return texts.map((text) => {
    const instance = createInstance("Tuple");
    for (const name of fields) instance.fields.set(name, name === field ? createConstant(text) : createUnknown(name));
    const { tuples, isReliable } = runner.invokeMethod(task, method, [{ kind: "object", instance, java: "tuple" }]);
    return isReliable && tuples.map(({ values }) => (values.length === 1 ? getStringValue(values[0]) : undefined));
  });
}

/** Returns the settings of a Split that emits what `bolt` does for the sample of `input`, or undefined if none does. */
export function findSplitSettings(runner: TaskRunner, bolt: Instance, { fields = [], sample }: ParsedStream) {
  if (!sample || !runner.findMethod(bolt, "execute")) return undefined;
  for (const [index, { name: field, type }] of sample.columns.entries()) {
    if (type !== "string") continue;
    const texts = [
      PROBE_TEXT,
      ...[...new Set(sample.rows.map((row) => String(row[index])))].slice(0, MAX_SAMPLE_TEXTS),
    ];
    const output = JSON.stringify(emitWords(runner, bolt, fields, field, texts));
    for (const lowercase of [false, true]) {
      const words = texts.map((text) => (lowercase ? text.toLowerCase() : text).match(/\S+/g) ?? []);
      if (JSON.stringify(words) === output) return { field, lowercase };
    }
  }
  return undefined;
}
