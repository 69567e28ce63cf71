import { CATALOG, type Definition, flushesOnTick } from "@tuplescope/components";
import { getExecutorCount, getTaskCount, hasMessageIds } from "../design/defaults";
import { getAllInputFields } from "../resolution/resolve";
import type { ResolvedComponent } from "../resolution/topology";
import { findTopicKeyField, listTopicKeyFields } from "../topic/key-fields";
import { topicMessages } from "../topic/messages";
import { problemMessages as messages } from "./messages";
import {
  createErrorFinding,
  createPatchFix,
  createWarningFinding,
  type Finding,
  findFirstDuplicate,
  quoteNames,
} from "./problem";
import { findSampleProblem } from "./sample-problems";
import { findComponentTimingProblems } from "./timing-problems";

const SPOUT_SETTINGS = ["rate", "messageIds", "replay", "maxSpoutPending", "topic"] as const;
const BOLT_SETTINGS = ["tickSecs", "anchor", "faults", "costField", "concurrency", "concurrencyPerKey"] as const;

function* findDeclarationProblems(component: ResolvedComponent): Generator<Finding> {
  const { id, streams = [], source } = component;
  const duplicateStream = findFirstDuplicate(streams.map(({ name }) => name));
  if (duplicateStream !== undefined) {
    yield createErrorFinding(
      "duplicate-stream",
      messages.duplicateStream({ id, stream: duplicateStream }),
      messages.duplicateNameRemedy(),
    );
  }
  for (const { name, fields } of streams) {
    if (name.startsWith("__")) {
      yield createErrorFinding(
        "reserved-id",
        messages.reservedStreamId({ stream: name }),
        messages.renameStreamRemedy(),
      );
    }
    const duplicateField = findFirstDuplicate(fields.map((field) => field.name));
    if (duplicateField !== undefined) {
      yield createErrorFinding(
        "duplicate-field",
        messages.duplicateField({ id, stream: name, field: duplicateField }),
        messages.duplicateNameRemedy(),
      );
    }
  }
  const emittedFieldCount = streams[0]?.fields.length ?? 0;
  if (component.streams && source.outputFields && source.outputFields.length !== emittedFieldCount) {
    yield createErrorFinding(
      "output-fields",
      messages.outputFieldCount({ id, fieldCount: emittedFieldCount, nameCount: source.outputFields.length }),
      messages.outputFieldCountRemedy(),
      createPatchFix(component, messages.defaultFieldNamesFix(), { outputFields: undefined }),
    );
  }
}

function* findSettingProblems(component: ResolvedComponent, definition: Definition): Generator<Finding> {
  const { kind } = definition;
  const { id, source } = component;
  const [executorCount, taskCount] = [getExecutorCount(source), getTaskCount(source)];
  if (executorCount > taskCount) {
    yield createWarningFinding(
      "spare-executors",
      messages.spareExecutors({ id, executorCount, taskCount }),
      messages.spareExecutorsRemedy(),
      createPatchFix(component, messages.taskCountFix({ taskCount: executorCount }), { tasks: executorCount }),
    );
  }
  for (const key of kind === "spout" ? BOLT_SETTINGS : SPOUT_SETTINGS) {
    if (source[key] === undefined) continue;
    yield createWarningFinding(
      "unused-setting",
      messages.unusedSetting({ id, setting: key, kind }),
      messages.unusedSettingRemedy(),
      createPatchFix(component, messages.removeSettingFix({ setting: key }), { [key]: undefined }),
    );
  }
  if (source.replay && !hasMessageIds(source) && kind === "spout") {
    yield createWarningFinding(
      "replay-without-ids",
      messages.replayWithoutIds({ id }),
      messages.replayWithoutIdsRemedy(),
      createPatchFix(component, messages.messageIdsFix(), { messageIds: true }),
    );
  }
  if (flushesOnTick(definition, source.config) && source.tickSecs === undefined) {
    yield createWarningFinding(
      "no-ticks",
      messages.noTicks({ id }),
      messages.noTicksRemedy(),
      createPatchFix(component, messages.tickFix(), { tickSecs: 1 }),
    );
  }
}

function* findTopicProblems(spout: ResolvedComponent): Generator<Finding> {
  const { id, source, streams } = spout;
  if (!streams || source.topic?.key === undefined || findTopicKeyField(spout)) return;
  const { key, ...keylessTopic } = source.topic;
  const fields = listTopicKeyFields(spout);
  yield createErrorFinding(
    "unknown-topic-key",
    topicMessages.unknownKey({ id, field: key }),
    topicMessages.unknownKeyRemedy({ fieldCount: fields.length, fields: { anyOf: quoteNames(fields) } }),
    createPatchFix(spout, topicMessages.noKeyFix(), { topic: keylessTopic }),
  );
}

/** A bolt's inputs may differ, so only a field that none of them has is reported. */
function* findFieldReadProblems(component: ResolvedComponent): Generator<Finding> {
  const { id, definition, config, inputs } = component;
  if (!config || inputs.length === 0 || inputs.some(({ stream }) => !stream)) return;
  const fields = getAllInputFields(component);
  for (const { name, line } of definition?.findFieldReads?.(config) ?? []) {
    if (fields.some((field) => field.name === name)) continue;
    yield createWarningFinding(
      "unknown-field-read",
      messages.unknownFieldRead({ id, line, field: name }),
      messages.unknownFieldReadRemedy({ fieldCount: fields.length, fields: { anyOf: quoteNames(fields) } }),
    );
  }
}

export function* findComponentProblems(component: ResolvedComponent): Generator<Finding> {
  const { id, source, definition, config, configError, inputs, inputFields, selectedFields } = component;
  if (id.startsWith("__")) {
    yield createErrorFinding("reserved-id", messages.reservedComponentId({ id }), messages.renameComponentRemedy());
  } else if (id.includes(".")) {
    yield createWarningFinding("dotted-id", messages.dottedId({ id }), messages.renameComponentRemedy());
  }
  if (!definition) {
    return yield createErrorFinding(
      "unknown-type",
      messages.unknownType({ type: source.type }),
      messages.unknownTypeRemedy({ types: { anyOf: CATALOG.map(({ type }) => type) } }),
    );
  }
  if (configError)
    yield createErrorFinding("bad-config", messages.badConfig({ id, cause: configError }), messages.badConfigRemedy());
  yield* findDeclarationProblems(component);
  yield* findSettingProblems(component, definition);
  yield* findComponentTimingProblems(component);
  if (definition.kind === "spout") {
    yield* findTopicProblems(component);
    if (!configError && definition.isEmpty?.(config)) {
      yield createWarningFinding("no-data", messages.noData({ id }), messages.noDataRemedy());
    }
    return;
  }

  if (inputs.length === 0 && !source.imported?.systemInputs) {
    yield createWarningFinding("no-input", messages.noInput({ id }), messages.noInputRemedy());
  }
  yield* findFieldReadProblems(component);
  const sampleProblem = findSampleProblem(component);
  if (sampleProblem) yield sampleProblem;
  const inputError = inputFields.length > 0 && definition.validateInput?.(config, selectedFields);
  if (inputError) {
    yield createErrorFinding(
      "wrong-input",
      messages.wrongInput({ id, cause: inputError }),
      messages.wrongInputRemedy(),
    );
  }
}
