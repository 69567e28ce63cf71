import { InputError } from "@tuplescope/core";
import {
  type Component,
  computeAssignment,
  type Design,
  getEffectiveGrouping,
  type ResolvedComponent,
  resolveRunnableTopology,
  stripImportMetadata,
} from "@tuplescope/topology";
import { messages } from "./messages";

/** Each task is a Node process of about 60 MB. */
const MAX_STORM_TASKS = 64;

/** A built-in Storm consumer that only logs. It replaces each imported consumer, which preserves the task ids. */
const METRICS_CONSUMER_CLASS = "org.apache.storm.metric.LoggingMetricsConsumer";

/** A component's own timer runs on ticks, and Storm's tick interval is a whole number of seconds. */
function convertTimerToTicks({ source, definition, config }: ResolvedComponent): Component {
  const timerSecs = source.tickSecs ? undefined : definition!.getTimerSecs?.(config);
  return timerSecs ? { ...source, tickSecs: Math.ceil(timerSecs) } : source;
}

/**
 * Converts `originalDesign` for a local cluster, removing every imported class, command and config entry.
 * @throws InputError if the design has scheduled events, or more than `MAX_STORM_TASKS` user or system tasks.
 */
export function createLocalDesign(originalDesign: Design): Design {
  const design = stripImportMetadata(originalDesign);
  const assignedComponents = [...computeAssignment(design).components.values()];
  for (const isSystem of [false, true]) {
    const taskCount = assignedComponents.reduce(
      (total, component) => total + (component.system === isSystem ? component.taskCount : 0),
      0,
    );
    if (taskCount <= MAX_STORM_TASKS) continue;
    const params = { maxCount: MAX_STORM_TASKS, count: taskCount };
    throw new InputError(isSystem ? messages.tooManySystemTasks(params) : messages.tooManyTasks(params));
  }
  if (design.events?.length) throw new InputError(messages.scheduledEvents());
  const { components } = resolveRunnableTopology(design);
  return {
    ...design,
    name: "local",
    components: [...components.values()].map(convertTimerToTicks),
    ...(design.metricsConsumers && {
      metricsConsumers: design.metricsConsumers.map((consumer) => ({ ...consumer, className: METRICS_CONSUMER_CLASS })),
    }),
    edges: design.edges.map((edge) => ({ ...edge, grouping: getEffectiveGrouping(edge), routeAs: undefined })),
  };
}
