import { isNumeric } from "@tuplescope/core";
import { DEFAULT_COST_MS, getConcurrency, getEffectiveTaskCount, getSettings } from "../design/defaults";
import { listSlowdowns } from "../design/timing";
import type { ResolvedComponent, Topology } from "../resolution/topology";
import { problemMessages as messages } from "./messages";
import { createErrorFinding, createPatchFix, createWarningFinding, type Finding } from "./problem";

/** A bolt's inputs may differ, so a setting needs its fields in only one of them. */
function* findTimingFieldProblems(component: ResolvedComponent): Generator<Finding> {
  const { id, source, inputs } = component;
  if (inputs.length === 0 || inputs.some(({ stream }) => !stream)) return;
  const { costField, concurrencyPerKey } = source;
  const createRemovalFix = (setting: string) =>
    createPatchFix(component, messages.removeSettingFix({ setting }), { [setting]: undefined });
  const settings = [
    ["costField", costField === undefined ? [] : [costField]],
    ["concurrencyPerKey", concurrencyPerKey?.fields ?? []],
  ] as const;
  for (const [setting, names] of settings) {
    if (inputs.some(({ stream }) => names.every((name) => stream!.fields.some((field) => field.name === name))))
      continue;
    yield createErrorFinding(
      "unknown-timing-field",
      messages.unknownTimingField({ id, setting, fields: names.map((name) => `"${name}"`) }),
      messages.timingFieldRemedy(),
      createRemovalFix(setting),
    );
  }
  const nonNumericField = inputs
    .flatMap(({ stream }) => stream!.fields)
    .find(({ name, type }) => name === costField && !isNumeric(type));
  if (nonNumericField) {
    yield createErrorFinding(
      "cost-field-type",
      messages.costFieldType({ id, field: nonNumericField.name, type: nonNumericField.type }),
      messages.timingFieldRemedy(),
      createRemovalFix("costField"),
    );
  }
}

export function* findComponentTimingProblems(component: ResolvedComponent): Generator<Finding> {
  const { id, source, definition } = component;
  const { cpuMs = 0, costMs = DEFAULT_COST_MS, costField, concurrencyPerKey } = source;
  if (cpuMs > costMs && costField === undefined) {
    yield createWarningFinding(
      "cpu-above-cost",
      messages.cpuAboveCost({ id, cpuMs, costMs }),
      messages.cpuAboveCostRemedy(),
      createPatchFix(component, messages.costFix({ costMs: cpuMs }), { costMs: cpuMs }),
    );
  }
  if (definition?.kind !== "bolt") return;
  yield* findTimingFieldProblems(component);
  const concurrency = getConcurrency(source);
  if (concurrencyPerKey && concurrencyPerKey.limit >= concurrency) {
    yield createWarningFinding(
      "unused-key-limit",
      messages.unusedKeyLimit({ id, limit: concurrencyPerKey.limit, concurrency }),
      messages.unusedKeyLimitRemedy(),
    );
  }
}

export function* findSlowdownProblems({ design, components }: Topology): Generator<Finding> {
  const rebalancedCounts = (design.events ?? []).map((event) => ("rebalance" in event && event.rebalance.workers) || 0);
  const workerCount = Math.max(getSettings(design).workers, ...rebalancedCounts);
  for (const slowdown of listSlowdowns(design)) {
    if ("worker" in slowdown) {
      if (slowdown.worker < workerCount) continue;
      const message = messages.unknownSlowWorker({ worker: slowdown.worker, workerCount });
      yield createWarningFinding("unused-slowdown", message, messages.slowdownRemedy());
      continue;
    }
    const { component: id, taskIndex } = slowdown;
    const component = components.get(id);
    const taskCount = component && getEffectiveTaskCount(design, component.source);
    if (taskCount === undefined) {
      yield createErrorFinding("unknown-component", messages.unknownSlowComponent({ id }), messages.slowdownRemedy());
    } else if (taskIndex >= taskCount) {
      const message = messages.unknownSlowTask({ id, taskIndex, taskCount });
      yield createWarningFinding("unused-slowdown", message, messages.slowdownRemedy());
    }
  }
}
