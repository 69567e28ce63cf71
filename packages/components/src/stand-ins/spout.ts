import type { Json, Value } from "@tuplescope/core";
import { z } from "zod";
import { defineSpout } from "../api/definition";
import { defineSetting } from "../api/settings";
import { TABLE_FILE_SUPPORT } from "../data-file";
import { definitionMessages, settingMessages } from "../texts/messages";
import { createDataReaderFactory, dataSchema, getDataColumns, type StandInData } from "./data";
import { addDerivedFields } from "./derived-fields";
import { createEmitterFactory } from "./emitter";
import { declareStreams, defineStreamsSetting, type StandInStream, SYNTHETIC_KEY_SETTINGS } from "./streams";

const NO_VALUES: Value[] = [];

const hasOnlyZeroRatios = (streams: StandInStream[]) => streams.every(({ ratio }) => ratio === 0);

/** Returns how often each task is called before its sample ends. A spout with data, or one that repeats, has no limit. */
function getSampleLimit(config: StandInData & { streams: StandInStream[] }): number {
  const samples = config.streams.flatMap(({ sample }) => sample ?? []);
  const isBounded = samples.length > 0 && samples.every(({ repeat }) => !repeat) && getDataColumns(config).length === 0;
  return isBounded ? Math.max(...samples.map(({ rows }) => rows.length)) : Number.POSITIVE_INFINITY;
}

export const standInSpout = defineSpout({
  type: "standInSpout",
  label: definitionMessages.standInSpoutLabel(),
  summary: definitionMessages.standInSpoutSummary(),
  icon: "placeholder",
  isStandIn: true,
  dataFile: TABLE_FILE_SUPPORT,
  config: dataSchema.extend({
    streams: defineStreamsSetting(true),
    ...SYNTHETIC_KEY_SETTINGS,
    count: defineSetting(z.int().min(0).optional(), {
      title: settingMessages.standInSpoutCountTitle(),
      placeholder: settingMessages.standInSpoutCountPlaceholder(),
    }),
    repeat: defineSetting(z.boolean().default(false), {
      title: settingMessages.standInSpoutRepeatTitle(),
      widget: "hidden",
    }),
  }),
  declaresFieldNames: () => true,
  getOutputStreams: (config) =>
    declareStreams(config.streams, addDerivedFields(config.mapping, getDataColumns(config))),
  usesPattern: ({ mapping }) => mapping.some(({ pattern }) => pattern !== undefined),
  supportsDirectEmit: () => true,
  isUnbounded: (config) =>
    config.count === undefined &&
    !hasOnlyZeroRatios(config.streams) &&
    !Number.isFinite(getSampleLimit(config)) &&
    (config.repeat || getDataColumns(config).length === 0),
  createTaskFactory(config, setup) {
    const tupleLimit = hasOnlyZeroRatios(config.streams)
      ? 0
      : Math.min(config.count ?? Number.POSITIVE_INFINITY, getSampleLimit(config) * setup.taskCount);
    const fields = getDataColumns(config);
    const createReader = fields.length > 0 ? createDataReaderFactory(config, config.repeat, setup) : undefined;
    const createEmitter = createEmitterFactory(config, setup);
    return (task) => {
      const [reader, emitter] = [createReader?.(task), createEmitter(task)];
      let tupleIndex = task.taskIndex;
      return {
        nextTuple() {
          if (tupleIndex >= tupleLimit) return false;
          const values = reader ? reader.readRow() : NO_VALUES;
          if (!values) return false;
          tupleIndex += setup.taskCount;
          emitter.emitOutput(values, fields);
          return true;
        },
        saveState: () => ({ tupleIndex, reader: reader?.saveState() ?? null, emitter: emitter.saveState() }),
        restoreState(saved: { tupleIndex: number; reader: Json; emitter: Json }) {
          tupleIndex = saved.tupleIndex;
          reader?.restoreState(saved.reader);
          emitter.restoreState(saved.emitter);
        },
      };
    };
  },
});
