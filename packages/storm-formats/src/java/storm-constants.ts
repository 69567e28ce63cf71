import { DEFAULT_STREAM } from "@tuplescope/components";
import { SYSTEM_IDS } from "../parsed-topology/storm-names";

const STREAM_AND_COMPONENT_IDS = new Map([
  ["DEFAULT_STREAM_ID", DEFAULT_STREAM],
  ["SYSTEM_COMPONENT_ID", SYSTEM_IDS.component],
  ["SYSTEM_TICK_STREAM_ID", SYSTEM_IDS.tickStream],
]);

/** The `TOPOLOGY_` constants of Storm's `Config` whose key is not their name in lower case, with dots. */
const IRREGULAR_KEYS = new Map([
  ["TOPOLOGY_STATE_CHECKPOINT_INTERVAL", "topology.state.checkpoint.interval.ms"],
  ["TOPOLOGY_BOLTS_SLIDING_INTERVAL_COUNT", "topology.bolts.window.sliding.interval.count"],
  ["TOPOLOGY_BOLTS_SLIDING_INTERVAL_DURATION_MS", "topology.bolts.window.sliding.interval.duration.ms"],
  ["TOPOLOGY_TRIDENT_WINDOWING_INMEMORY_CACHE_LIMIT", "topology.trident.windowing.cache.tuple.limit"],
  ["TOPOLOGY_AUTO_CREDENTIALS", "topology.auto-credentials"],
  ["TOPOLOGY_LOGGING_CONFIG_FILE", "topology.logging.config"],
  ["TOPOLOGY_ISOLATED_MACHINES", "topology.isolate.machines"],
]);

/** The other `Config` constants that topologies set. All their keys are regular. */
const REGULAR_NAME =
  /^(?:WORKER_(?:GC_)?CHILDOPTS|WORKER_HEAP_MEMORY_MB|NIMBUS_(?:SEEDS|THRIFT_PORT)|STORM_ZOOKEEPER_(?:SERVERS|PORT|ROOT)|STORM_LOCAL_(?:DIR|HOSTNAME))$/;

/**
 * Returns the value of one of Storm's String constants, or undefined if `name` is not one.
 * @param isInConfig True if the source takes `name` from Storm's `Config` class.
 */
export function findStormConstant(name: string, isInConfig: boolean): string | undefined {
  if (!isInConfig) return STREAM_AND_COMPONENT_IDS.get(name);
  const isRegular = /^TOPOLOGY_[A-Z\d_]+$/.test(name) || REGULAR_NAME.test(name);
  return IRREGULAR_KEYS.get(name) ?? (isRegular ? name.toLowerCase().replaceAll("_", ".") : undefined);
}
