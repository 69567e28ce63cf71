/** The classes that run a built-in or script component on Storm. */
export const NODE_CLASSES = { spout: "dev.tuplescope.NodeSpout", bolt: "dev.tuplescope.NodeBolt" } as const;
/** The CustomStreamGrouping that runs an edge's script. */
export const NODE_GROUPING_CLASS = "dev.tuplescope.NodeGrouping";

export const SHELL_CLASS = /\bFluxShell(?:Spout|Bolt)$/;
export const FIELDS_CLASS = "org.apache.storm.tuple.Fields";
export const PARTIAL_KEY_CLASS = "org.apache.storm.grouping.PartialKeyGrouping";

/** The ids of Storm's system component and its tick stream. */
export const SYSTEM_IDS = { component: "__system", tickStream: "__tick" } as const;

/** Storm declares this stream on every component (StormCommon.addSystemStreams), and since 2.0 emits nothing on it. */
export const SYSTEM_STREAM_ID = "__system";

/** The config key of each design setting, and its `Config` setter if one exists. */
export const CONFIG_KEYS = {
  workers: { key: "topology.workers", setter: "setNumWorkers" },
  ackers: { key: "topology.acker.executors", setter: "setNumAckers" },
  eventLoggers: { key: "topology.eventlogger.executors", setter: "setNumEventLoggers" },
  metricsConsumers: { key: "topology.metrics.consumer.register", setter: undefined },
  maxTaskParallelism: { key: "topology.max.task.parallelism", setter: "setMaxTaskParallelism" },
  loadAwareShuffle: { key: "topology.disable.loadaware.messaging", setter: undefined },
  queueSize: { key: "topology.executor.receive.buffer.size", setter: undefined },
  messageTimeouts: { key: "topology.enable.message.timeouts", setter: undefined },
  messageTimeoutSecs: { key: "topology.message.timeout.secs", setter: "setMessageTimeoutSecs" },
  maxSpoutPending: { key: "topology.max.spout.pending", setter: "setMaxSpoutPending" },
  seed: { key: "tuplescope.seed", setter: undefined },
} as const;

/** The config keys that have a design setting. */
export const DESIGN_KEYS: ReadonlySet<string> = new Set(Object.values(CONFIG_KEYS).map(({ key }) => key));

export const TICK_KEY = "topology.tick.tuple.freq.secs";

export const TASKS_KEY = "topology.tasks";

/** The keys that set the window of a windowed bolt that has none of its own. */
export const WINDOW_KEYS = {
  length: { count: "topology.bolts.window.length.count", ms: "topology.bolts.window.length.duration.ms" },
  slide: {
    count: "topology.bolts.window.sliding.interval.count",
    ms: "topology.bolts.window.sliding.interval.duration.ms",
  },
} as const;

/** The only field of a windowed bolt's late stream. */
export const LATE_TUPLE_FIELD = "late_tuple";

/** TopologyBuilder adds this spout automatically if any bolt is stateful. */
export const CHECKPOINT_SPOUT = {
  id: "$checkpointspout",
  className: "org.apache.storm.spout.CheckpointSpout",
} as const;

/** The config keys that only stateful bolts use, by `Config` constant name. */
export const STATE_KEYS = {
  TOPOLOGY_STATE_PROVIDER: "topology.state.provider",
  TOPOLOGY_STATE_PROVIDER_CONFIG: "topology.state.provider.config",
  TOPOLOGY_STATE_CHECKPOINT_INTERVAL: "topology.state.checkpoint.interval.ms",
  TOPOLOGY_STATE_KRYO_REGISTER: "topology.state.kryo.register",
};
