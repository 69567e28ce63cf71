import { US_PER_SECOND } from "@tuplescope/metrics";
import type { ClusterAction, Settings, Topology } from "@tuplescope/topology";
import type { RuntimeComponent } from "../model/runtime-component";
import type { Scheduler } from "../scheduling/scheduler";
import type { Acker } from "./acker";
import { TimeoutAttribution } from "./timeout-attribution";
import type { Tracer } from "./tracer";

interface TimerContext {
  topology: Topology;
  settings: Settings;
  components: ReadonlyMap<string, RuntimeComponent>;
  scheduler: Scheduler;
  acker: Acker;
  tracer: Tracer;
  applyClusterAction(action: ClusterAction): void;
}

/** Schedules message timeouts and the design's events. Ticks and load refreshes belong to each worker. */
export function startTimers(context: TimerContext): void {
  const { topology, settings, components, scheduler, acker, tracer } = context;
  if (settings.messageTimeouts) {
    // Storm rotates two buckets, so a tree fails between one and two timeouts after its emit.
    const timeoutUs = settings.messageTimeoutSecs * US_PER_SECOND;
    const attribution = new TimeoutAttribution(components);
    scheduler.schedulePeriodic(timeoutUs, () => {
      const expiredTrees = acker.expireTrees(scheduler.nowUs - timeoutUs);
      attribution.recordExpiry(expiredTrees, scheduler.nowUs);
      tracer.recordTimeouts(expiredTrees);
    });
  }
  for (const event of topology.design.events ?? []) {
    scheduler.scheduleAt(Math.round(event.atSecs * US_PER_SECOND), () => context.applyClusterAction(event));
  }
}
