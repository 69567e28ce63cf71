import { findDefinition, type RawConfig, type StandInConfig } from "@tuplescope/components";
import type { Component, Design } from "../design/schema";
import { getComponentTiming, getDesignTiming } from "../design/timing";
import { applyPatch } from "../edits/graph";

function copyStandInConfig(ownConfig: RawConfig = {}, modelConfig: RawConfig = {}): RawConfig {
  const getStreams = (config: RawConfig) => (config as Partial<StandInConfig>).streams;
  const streams = getStreams(ownConfig)?.map((stream) => {
    const { ratio = stream.ratio, recordedKeys } =
      getStreams(modelConfig)?.find(({ name }) => name === stream.name) ?? {};
    return applyPatch(stream, { ratio, recordedKeys });
  });
  return applyPatch(modelConfig, { streams, window: ownConfig.window, stateKey: ownConfig.stateKey });
}

/**
 * Gives each stand-in of `imported` what the user has told `design` about the component of that id: its costs, rate,
 * topic, ratios, data and derived fields, or the built-in that replaces it. It also copies the design's timing settings.
 * The graph and the parallelism stay as imported.
 */
export function copyModel(imported: Design, design: Design): Design {
  const models = new Map(design.components.map((component) => [component.id, component]));
  const components = imported.components.map((component): Component => {
    const [definition, model] = [findDefinition(component.type), models.get(component.id)];
    const modelDefinition = model && findDefinition(model.type);
    if (!definition?.isStandIn || definition.kind !== modelDefinition?.kind) return component;
    const { type, config, outputFields, costMs, rate, taskWeights, topic, measured } = model!;
    // A measured ratio is for each input, not for each slide of a window.
    const ownConfig = measured ? { ...component.config, window: undefined } : component.config;
    const modelConfig = modelDefinition.isStandIn ? copyStandInConfig(ownConfig, config) : config;
    return applyPatch(component, {
      type,
      config: modelConfig,
      outputFields,
      costMs,
      rate,
      taskWeights,
      topic,
      measured,
      ...getComponentTiming(model),
    });
  });
  const slowdowns = design.slowdowns?.filter(
    (slowdown) => "worker" in slowdown || components.some(({ id }) => id === slowdown.component),
  );
  return applyPatch({ ...imported, components }, { ...getDesignTiming(design), slowdowns });
}
