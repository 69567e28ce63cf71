import type { Json } from "@tuplescope/core";
import type { ParsedComponent, ParsedConfig, ParsedEdge } from "@tuplescope/storm-formats/parsed-topology";
import {
  CONFIG_KEYS,
  convertToDesign,
  MODELLED_KEYS,
  parseNimbusGrouping,
} from "@tuplescope/storm-formats/parsed-topology";
import { ACKER_COMPONENT_ID, CUSTOM_GROUPING, computeAssignment, type Design } from "@tuplescope/topology";
import { modelCheckpoints } from "./checkpoints";
import type { NimbusComponent, NimbusExecutor, NimbusInput, NimbusTopology } from "./nimbus-responses";

const CAPACITY_WINDOW_SECS = 600;

export interface RunningExecutor extends NimbusExecutor {
  /** As in Storm UI: the fraction of the last ten minutes that a bolt spent executing. */
  capacity?: number | undefined;
}

export interface RunningTopology {
  design: Design;
  /** In task order, system components included. */
  executors: RunningExecutor[];
  /** The fraction of events that Storm samples. Storm scales its counts by the inverse. */
  sampleRate: number;
  /** Whether the cluster's executor assignment equals the round-robin assignment that the canvas displays. */
  matchesPredictedAssignment: boolean;
}

/** Returns the class name. In a serialized object's header, skips Storm's bolt wrappers and the JDK's classes. */
function getClassName({ className, serialized = "" }: NimbusComponent | NimbusInput): string | undefined {
  const header = Buffer.from(serialized, "base64").toString("latin1");
  const names = [...header.matchAll(/sr\0(?=(.)([\w.$]+))/gs)].map(([, length, text]) =>
    text!.slice(0, length!.charCodeAt(0)),
  );
  const isWrapper = (name: string) => /^(?:org\.apache\.storm\.topology\.|java\.)/.test(name);
  return className ?? names.find((name) => !isWrapper(name)) ?? names[0];
}

/** Selects the entries in `MODELLED_KEYS`. Other entries can contain secrets. */
function selectModelledConfig(config: Record<string, Json>): ParsedConfig {
  return new Map(Object.entries(config).flatMap(([key, value]) => (MODELLED_KEYS.has(key) ? [[key, { value }]] : [])));
}

function countTasks(executors: NimbusExecutor[], id: string): number {
  return executors.reduce(
    (sum, executor) => sum + (executor.component === id ? executor.lastTask - executor.firstTask + 1 : 0),
    0,
  );
}

function convertComponent(component: NimbusComponent, executors: NimbusExecutor[]): ParsedComponent {
  const { id, kind, config, streams } = component;
  const [type, settings] = [config["tuplescope.type"], config["tuplescope.settings"]];
  const className = getClassName(component);
  return {
    id,
    kind,
    // A rebalance changes these, and leaves the submitted hint as it was.
    executors: executors.filter((executor) => executor.component === id).length || component.executors,
    tasks: countTasks(executors, id) || undefined,
    config: selectModelledConfig(config),
    streams,
    imported: className === undefined ? {} : { className },
    node: typeof type === "string" && typeof settings === "string" ? { type, settings } : undefined,
  };
}

function convertInput(input: NimbusInput, to: string): ParsedEdge {
  const { from, stream, fields = [], code } = input;
  const grouping = parseNimbusGrouping(input.grouping, fields);
  if (grouping !== CUSTOM_GROUPING)
    return { from, to, stream, grouping, fields: fields.length > 0 ? fields : undefined, code };
  const className = getClassName(input);
  return { from, to, stream, grouping, imported: className === undefined ? {} : { className } };
}

/** Converts a Nimbus response into a design with per-executor metrics. */
export function convertNimbusTopology(topology: NimbusTopology): RunningTopology {
  const executors = topology.executors.toSorted((a, b) => a.firstTask - b.firstTask);
  const workers = [...new Set(executors.map(({ address }) => address))];
  const config = selectModelledConfig(topology.config);
  if (executors.length > 0) {
    config.set(CONFIG_KEYS.workers.key, { value: workers.length });
    config.set(CONFIG_KEYS.ackers.key, { value: countTasks(executors, ACKER_COMPONENT_ID) });
    config.set(CONFIG_KEYS.eventLoggers.key, { value: countTasks(executors, "__eventlogger") });
  }
  const components = topology.components.toSorted((a, b) => b.kind.localeCompare(a.kind) || (a.id < b.id ? -1 : 1));
  const { design } = convertToDesign({
    name: topology.name,
    config,
    components: components.map((component) => convertComponent(component, executors)),
    edges: components.flatMap(({ id, inputs }) =>
      inputs.toSorted((a, b) => (a.from < b.from ? -1 : 1)).map((input) => convertInput(input, id)),
    ),
    notes: [],
    imported: { format: "nimbus" },
  });

  const predictedExecutors = computeAssignment(design).executors;
  const matchesPrediction = ({ firstTask, lastTask, address }: NimbusExecutor, index: number) =>
    predictedExecutors[index]?.firstTask === firstTask &&
    predictedExecutors[index].lastTask === lastTask &&
    predictedExecutors[index].worker === workers.indexOf(address);
  const computeCapacity = ({ metrics, uptimeSecs }: NimbusExecutor) =>
    metrics?.recentBusyMs && metrics.recentBusyMs / (1000 * Math.max(1, Math.min(uptimeSecs, CAPACITY_WINDOW_SECS)));
  return {
    design: modelCheckpoints(design),
    executors: executors.map((executor) => ({ ...executor, capacity: computeCapacity(executor) })),
    sampleRate: Number(topology.config["topology.stats.sample.rate"] ?? 0.05),
    matchesPredictedAssignment: executors.every(matchesPrediction),
  };
}
