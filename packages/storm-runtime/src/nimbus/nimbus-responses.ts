import type { Json } from "@tuplescope/core";

/** An entry of the topology list. The types in this file describe the JSON output of NimbusReader.java. */
export interface TopologySummary {
  id: string;
  name: string;
  status: string;
  workers: number;
  tasks: number;
  uptimeSecs: number;
}

interface JavaClassInfo {
  className?: string;
  /** The first bytes of a serialized Java object, in base64. */
  serialized?: string;
}

export interface NimbusInput extends JavaClassInfo {
  from: string;
  stream: string;
  /** The grouping's Thrift field name, `partial_key` or `script`. */
  grouping: string;
  code?: string;
  fields?: string[];
}

export interface NimbusComponent extends JavaClassInfo {
  id: string;
  kind: "spout" | "bolt";
  executors: number;
  config: Record<string, Json>;
  streams: { name: string; fields: string[] }[];
  inputs: NimbusInput[];
}

export interface NimbusExecutor {
  component: string;
  firstTask: number;
  lastTask: number;
  /** The host and port of the executor's worker. */
  address: string;
  uptimeSecs: number;
  /** Storm's sampled metrics. Undefined until the executor first reports them. */
  metrics?: {
    emitted: number;
    transferred: number;
    acked: number;
    failed: number;
    executed?: number;
    /** The execution time in the last ten minutes. */
    recentBusyMs?: number;
  };
}

export interface NimbusTopology {
  name: string;
  config: Record<string, Json>;
  components: NimbusComponent[];
  executors: NimbusExecutor[];
}
