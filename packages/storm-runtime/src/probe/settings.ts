import type { Json } from "@tuplescope/core";

export const PROBE_CLASS = "dev.tuplescope.probe.Probe";

/** The config key that attaches the probe. Unlike `topology.auto.task.hooks`, it replaces none of the user's hooks. */
export const ATTACH_KEY = "topology.backpressure.wait.strategy";

/** The config key for the wait strategy that `ATTACH_KEY` would otherwise name. */
export const DELEGATE_KEY = "tuplescope.probe.backpressure.wait.strategy";

/** A field to record as the key of the edges into `to`, or only of those from `from`. */
export type KeyField = { from?: string; to: string; field: string };

export interface ProbeSettings {
  directory?: string | undefined;
  intervalMs?: number | undefined;
  hashesOnly?: boolean | undefined;
  keyFields?: KeyField[] | undefined;
}

/** Returns the topology config that attaches the probe with `settings`. ProbeSettings.java reads it. */
export function createProbeConfig(settings: ProbeSettings = {}): Record<string, Json> {
  const { directory, intervalMs, hashesOnly, keyFields = [] } = settings;
  return {
    [ATTACH_KEY]: PROBE_CLASS,
    ...(directory !== undefined && { "tuplescope.probe.directory": directory }),
    ...(intervalMs !== undefined && { "tuplescope.probe.interval.ms": intervalMs }),
    ...(hashesOnly && { "tuplescope.probe.hashes.only": true }),
    ...(keyFields.length > 0 && { "tuplescope.probe.key.fields": keyFields }),
  };
}
