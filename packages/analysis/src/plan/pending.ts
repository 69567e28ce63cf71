import { applyPatch, type Design, getMaxSpoutPending, getSettings, getTickSecs } from "@tuplescope/topology";
import { computePathTimesMs } from "../capacity/bottleneck";
import type { CapacityModel } from "../capacity/capacity-model";
import { MS_PER_SECOND } from "../capacity/component-load";
import { computeSpoutShares } from "../capacity/task-shares";
import type { Workload } from "../capacity/workload";
import type { Configuration } from "./placement";

/** A pending limit covers the longest of these: multiples of two latencies, and a floor for Storm's batching and network. */
const PENDING_WINDOW = { pathTimeFactor: 4, p99Factor: 2, minMs: 100 };
/** The timeout is at least this multiple of the time that a full window takes to complete. */
const TIMEOUT_FACTOR = 2;
const MAX_TIMEOUT_SECS = 86_400;

export interface LatencyEvidence {
  /** The latest run of a planned design. That of an overloaded one has latencies of no use. */
  lastRun: Workload | undefined;
  /** The factor by which earlier runs have shown the window to be too small. */
  windowFactor: number;
}

/** Rounds up to an integer of two significant digits. */
function roundUp(value: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(value)) - 1);
  return Math.ceil(value / unit) * unit;
}

function listSpoutWindows(model: CapacityModel, { loads }: Configuration, { lastRun, windowFactor }: LatencyEvidence) {
  const pathTimesMs = computePathTimesMs(model);
  const maxUtilization = Math.max(...loads.components.values().map(({ utilization }) => utilization));
  // A tree that timed out has no latency, and may have waited for a tick.
  const tickWaitMs = lastRun?.timedOutCount ? Math.max(...model.components.map(getTickSecs)) * MS_PER_SECOND : 0;
  return model.components.flatMap((spout) => {
    const workload = model.getComponentWorkload(spout);
    const rate = loads.flows.get(spout)![0]?.tuplesPerSecond;
    if (!workload.isTracked || !rate) return [];
    const { taskCount } = loads.assignment.components.get(spout.id)!;
    const pathTimeMs = pathTimesMs.get(spout)!;
    const p99Ms = lastRun?.components.find(({ id }) => id === spout.id)?.latency?.p99Ms ?? 0;
    const latencyMs = Math.max(pathTimeMs + tickWaitMs, p99Ms);
    const { pathTimeFactor, p99Factor, minMs } = PENDING_WINDOW;
    const windowMs = windowFactor * Math.max(pathTimeFactor * pathTimeMs, p99Factor * latencyMs, minMs);
    const taskRate = rate * Math.max(...computeSpoutShares(spout.source, workload, taskCount));
    return {
      source: spout.source,
      minPending: roundUp(Math.max(1, (taskRate * windowMs) / MS_PER_SECOND)),
      getMinTimeoutSecs: (maxPending: number) =>
        TIMEOUT_FACTOR * Math.max(latencyMs / MS_PER_SECOND, (maxPending * taskCount * maxUtilization) / rate),
    };
  });
}

/**
 * Returns the configuration's design with pending limits that let each tracked spout reach its rate, and a timeout in
 * which a full window completes. A setting that already does so is kept.
 */
export function fitPendingLimits(
  model: CapacityModel,
  configuration: Configuration,
  evidence: LatencyEvidence,
): Design {
  const { design } = configuration;
  const { messageTimeouts, messageTimeoutSecs } = getSettings(design);
  const limits = listSpoutWindows(model, configuration, evidence).map(({ source, minPending, getMinTimeoutSecs }) => {
    const currentPending = getMaxSpoutPending(design, source) ?? 0;
    const isRetained =
      currentPending >= minPending && (!messageTimeouts || getMinTimeoutSecs(currentPending) <= messageTimeoutSecs);
    const maxPending = isRetained ? currentPending : minPending;
    return { source, maxPending, isRetained, minTimeoutSecs: getMinTimeoutSecs(maxPending) };
  });
  const changedLimits = limits.filter(({ isRetained }) => !isRetained);
  const isDesignWide = limits.length === 1 && changedLimits[0] && changedLimits[0].source.maxSpoutPending === undefined;
  const limitedDesign = isDesignWide
    ? { ...design, maxSpoutPending: changedLimits[0]!.maxPending }
    : {
        ...design,
        components: design.components.map((component) => {
          const limit = changedLimits.find(({ source }) => source.id === component.id);
          return limit ? applyPatch(component, { maxSpoutPending: limit.maxPending }) : component;
        }),
      };
  const minTimeoutSecs = Math.max(0, ...limits.map((limit) => limit.minTimeoutSecs));
  if (!messageTimeouts || minTimeoutSecs <= messageTimeoutSecs) return limitedDesign;
  return { ...limitedDesign, messageTimeoutSecs: Math.min(MAX_TIMEOUT_SECS, roundUp(minTimeoutSecs)) };
}
