import type { Json } from "@tuplescope/core";
import { type Design, getSettings } from "@tuplescope/topology";
import { CONFIG_KEYS } from "./storm-names";

/** Converts the settings of `design` to Storm config entries. Omits settings that use Storm's default. */
export function buildStormConfig(design: Design): Map<string, Json> {
  const { loadAwareShuffle } = getSettings(design);
  const values: Record<keyof typeof CONFIG_KEYS, Json | undefined> = {
    workers: design.workers,
    ackers: design.ackers,
    eventLoggers: design.eventLoggers,
    metricsConsumers: design.metricsConsumers?.map(({ className, tasks = 1 }) => ({
      class: className,
      "parallelism.hint": tasks,
    })),
    maxTaskParallelism: design.maxTaskParallelism,
    loadAwareShuffle: loadAwareShuffle ? undefined : true,
    queueSize: design.queueSize,
    messageTimeouts: design.messageTimeouts,
    messageTimeoutSecs: design.messageTimeoutSecs,
    maxSpoutPending: design.maxSpoutPending,
    seed: design.seed,
  };
  return new Map(
    Object.entries(values).flatMap(([setting, value]) =>
      value === undefined ? [] : [[CONFIG_KEYS[setting as keyof typeof values].key, value]],
    ),
  );
}
