import type { Field, Json } from "@tuplescope/core";
import type { z } from "zod";
import { defineBolt } from "../api/definition";
import { parseStateKey, stateKeySetting } from "../api/settings";
import type { ComponentSetup } from "../api/setup";
import type { Bolt, TaskContext } from "../api/task";
import { TABLE_FILE_SUPPORT } from "../data-file";
import { definitionMessages } from "../texts/messages";
import { forwardBarriers } from "./barriers";
import { createDataReaderFactory, type DataReader, dataSchema, getDataColumns } from "./data";
import { addDerivedFields } from "./derived-fields";
import { createEmitterFactory } from "./emitter";
import { declareStreams, defineStreamsSetting, SYNTHETIC_KEY_SETTINGS } from "./streams";
import { applyWindow, type StandInTask, windowSetting } from "./window";

const configSchema = dataSchema.extend({
  streams: defineStreamsSetting(false),
  stateKey: stateKeySetting,
  ...SYNTHETIC_KEY_SETTINGS,
  window: windowSetting,
});

function createStandInTaskFactory(
  config: z.infer<typeof configSchema>,
  setup: ComponentSetup,
): (task: TaskContext) => StandInTask {
  const createEmitter = createEmitterFactory(config, setup);
  const dataFields = getDataColumns(config);
  if (dataFields.length === 0) {
    return (task) => {
      const { emitOutput, saveState, restoreState } = createEmitter(task);
      return { handleTuple: emitOutput, saveState, restoreState };
    };
  }

  // With data, each input tuple is joined with the next row, to simulate parsing or a lookup.
  const createPartitionReader = createDataReaderFactory(config, true, setup);
  const createFullReader = createDataReaderFactory(config, true, { ...setup, taskCount: 1 });
  const joinedFields = new Map<readonly Field[], Field[]>();
  return (task) => {
    const [emitter, partitionReader] = [createEmitter(task), createPartitionReader(task)];
    /** With fewer rows than tasks, some partitions are empty. Those tasks read all rows. */
    let fullReader: DataReader | undefined;
    const getFullReader = () => (fullReader ??= createFullReader({ ...task, taskIndex: 0 }));
    return {
      handleTuple(values, fields) {
        if (!joinedFields.has(fields)) joinedFields.set(fields, [...dataFields, ...fields]);
        const row = (fullReader ? undefined : partitionReader.readRow()) ?? getFullReader().readRow();
        if (row) emitter.emitOutput([...row, ...values], joinedFields.get(fields)!);
        else emitter.emitOutput(values, fields);
      },
      saveState: () => ({
        readsAllRows: fullReader !== undefined,
        reader: (fullReader ?? partitionReader).saveState(),
        emitter: emitter.saveState(),
      }),
      restoreState(saved: { readsAllRows: boolean; reader: Json; emitter: Json }) {
        (saved.readsAllRows ? getFullReader() : partitionReader).restoreState(saved.reader);
        emitter.restoreState(saved.emitter);
      },
    };
  };
}

export const standInBolt = defineBolt({
  type: "standInBolt",
  label: definitionMessages.standInBoltLabel(),
  summary: definitionMessages.standInBoltSummary(),
  icon: "placeholder",
  isStandIn: true,
  dataFile: TABLE_FILE_SUPPORT,
  config: configSchema,
  declaresFieldNames: () => true,
  // A stand-in accepts any fields, so it requires none.
  selectInputFields: () => [],
  getOutputStreams: (config, _, incomingFields) =>
    declareStreams(config.streams, addDerivedFields(config.mapping, [...getDataColumns(config), ...incomingFields])),
  usesPattern: ({ mapping }) => mapping.some(({ pattern }) => pattern !== undefined),
  getDeclaredStateKey: ({ stateKey }) => parseStateKey(stateKey),
  getTimerSecs: ({ window }) => (window && "ms" in window.slide ? window.slide.ms / 1000 : undefined),
  readsClock: ({ window }) => !!window && ("ms" in window.length || "ms" in window.slide),
  supportsDirectEmit: () => true,
  createTaskFactory(config, setup) {
    const createStandInTask = createStandInTaskFactory(config, setup);
    return (context) => {
      const task = createStandInTask(context);
      if (config.window) return forwardBarriers(applyWindow(task, config.window, context), config.streams, context);
      const { handleTuple, saveState, restoreState } = task;
      const execute: Bolt["execute"] = (values, { fields }) => handleTuple(values, fields);
      return forwardBarriers({ execute, saveState, restoreState }, config.streams, context);
    };
  },
});
