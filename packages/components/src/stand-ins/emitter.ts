import { createZipfSampler, type Field, formatObjectValue, parseValue, type Value } from "@tuplescope/core";
import type { ComponentSetup } from "../api/setup";
import { createFieldIndexLookup } from "../api/streams";
import type { Restorable, TaskContext } from "../api/task";
import type { FieldMapping } from "./data";
import { createDerivationWrapper } from "./derived-fields";
import { createKeyWriters, findRecordedColumn } from "./recorded-keys";
import { readSampleColumn } from "./sample";
import type { StandInStream } from "./streams";

interface EmitterConfig {
  streams: readonly StandInStream[];
  mapping: readonly FieldMapping[];
  keys: number;
  skew: number;
}

/** For each stream and output field, the index of the matching incoming field, -1 if there is none, or `RECORDED`. */
type SourceColumns = number[][];

const RECORDED = -2;

function createSyntheticValue({ name, type }: Field, rank: number): Value {
  if (type === "string") return `${name}-${rank + 1}`;
  if (type === "object") return formatObjectValue(name, rank + 1);
  return type === "boolean" ? rank % 2 === 0 : rank + 1;
}

interface Emitter extends Restorable {
  /** Emits the output for one incoming tuple. Fields are copied by name from `values`, or get sample or synthetic values. */
  emitOutput(values: readonly Value[], incomingFields: readonly Field[]): void;
}

/** Returns a factory of emitters, each for one task of a stand-in. */
export function createEmitterFactory({ streams, mapping, keys, skew }: EmitterConfig, setup: ComponentSetup) {
  const sampleRank = createZipfSampler(keys, skew);
  const addDerivation = createDerivationWrapper(mapping, setup.host);
  const directSubscribers = setup.subscribers.map((streamSubscribers) =>
    streamSubscribers.filter((subscriber) => subscriber.direct),
  );
  const sampleColumns = setup.streams.map(({ fields }, streamIndex) =>
    fields.map((field) => readSampleColumn(streams[streamIndex]?.sample, field)),
  );
  const keyWriters = setup.streams.map(({ fields }, streamIndex) =>
    createKeyWriters(streams[streamIndex]?.recordedKeys ?? [], fields, setup.taskCount),
  );
  const sourceColumnsCache = new Map<readonly Field[], SourceColumns>();

  function getSourceColumns(incomingFields: readonly Field[]): SourceColumns {
    if (!sourceColumnsCache.has(incomingFields)) {
      const findFieldIndex = createFieldIndexLookup(incomingFields);
      sourceColumnsCache.set(
        incomingFields,
        setup.streams.map(({ fields }, streamIndex) =>
          fields.map(({ name }) =>
            findRecordedColumn(streams[streamIndex]?.recordedKeys, name) ? RECORDED : findFieldIndex(name),
          ),
        ),
      );
    }
    return sourceColumnsCache.get(incomingFields)!;
  }

  return ({ collector, random, taskIndex }: TaskContext): Emitter => {
    const tuples = setup.streams.map(({ fields }) => fields.map((): Value => null));
    let emitCounts = streams.map(() => 0);
    let inputCount = 0;

    function createValue(streamIndex: number, fieldIndex: number, field: Field): Value {
      const sampleValues = sampleColumns[streamIndex]![fieldIndex];
      if (!sampleValues) return createSyntheticValue(field, sampleRank(random));
      return sampleValues[emitCounts[streamIndex]! % sampleValues.length] as Value;
    }

    function fillTuple(
      streamIndex: number,
      values: readonly Value[],
      incomingFields: readonly Field[],
      columns: number[],
    ): Value[] {
      const tuple = tuples[streamIndex]!;
      const { fields } = setup.streams[streamIndex]!;
      for (let index = 0; index < fields.length; index++) {
        const field = fields[index]!;
        const column = columns[index]!;
        if (column === RECORDED) continue;
        const value = column < 0 ? createValue(streamIndex, index, field) : (values[column] as Value);
        const isTypeCompatible = column < 0 || value === null || incomingFields[column]!.type === field.type;
        tuple[index] = isTypeCompatible ? value : (parseValue(String(value), field.type) ?? null);
      }
      for (const writeKey of keyWriters[streamIndex]!) writeKey(tuple, emitCounts[streamIndex]!, taskIndex);
      return tuple;
    }

    function emitOutput(values: readonly Value[], incomingFields: readonly Field[]): void {
      const sourceColumns = getSourceColumns(incomingFields);
      inputCount++;
      for (let streamIndex = 0; streamIndex < streams.length; streamIndex++) {
        // The epsilon prevents 100 × 0.29 from rounding down to 28.
        const targetEmitCount = Math.floor(inputCount * streams[streamIndex]!.ratio + 1e-9);
        for (; emitCounts[streamIndex]! < targetEmitCount; emitCounts[streamIndex]!++) {
          const tuple = fillTuple(streamIndex, values, incomingFields, sourceColumns[streamIndex]!);
          if (directSubscribers[streamIndex]!.length === 0) collector.emit(tuple, streamIndex);
          for (const { taskIds } of directSubscribers[streamIndex]!)
            collector.emit(tuple, streamIndex, { task: taskIds[random.nextInt(taskIds.length)]! });
        }
      }
    }

    return {
      emitOutput: addDerivation(emitOutput),
      saveState: () => ({ inputCount, emitCounts: [...emitCounts], random: random.saveState() }),
      restoreState(saved: { inputCount: number; emitCounts: number[]; random: number }) {
        inputCount = saved.inputCount;
        emitCounts = [...saved.emitCounts];
        random.restoreState(saved.random);
      },
    };
  };
}
