import type { Engine } from "@tuplescope/engine";
import type { ClusterAction } from "@tuplescope/topology";

/** Number of tuples before the target that are traced, so that the displayed tuple trees survive a step back. */
const TRACED_TUPLE_COUNT = 5000;

export interface LoggedAction {
  step: number;
  /** The number of tuples that had been handled. */
  handled: number;
  intervention: ClusterAction;
}

/**
 * A replay stops after `handled` tuples and the actions that preceded the next tuple. If `steps` is set, it continues to
 * exactly that engine step.
 */
export interface ReplayTarget {
  handled: number;
  steps?: number;
}

/** Steps with full tracing until one tuple is handled or the run ends. Returns false if `maxSteps` is reached first. */
export function stepOneTuple(engine: Engine, maxSteps: number): boolean {
  const { tracer, handledCount } = engine;
  tracer.tracesAllTuples = true;
  tracer.step = undefined;
  for (
    let remainingSteps = maxSteps;
    remainingSteps > 0 && engine.handledCount === handledCount && !engine.termination;
    remainingSteps--
  ) {
    engine.advance(Number.POSITIVE_INFINITY, 1);
  }
  tracer.tracesAllTuples = false;
  return engine.handledCount > handledCount || !!engine.termination;
}

/** Advances a new engine to `target`. The engine is deterministic, so `actionLog` is the only input to reproduce. */
export class Replay {
  /** The entries of `actionLog` applied so far. */
  readonly appliedActions: LoggedAction[] = [];

  constructor(
    readonly engine: Engine,
    readonly target: ReplayTarget,
    private readonly actionLog: readonly LoggedAction[],
  ) {}

  get progressPercent(): number {
    return Math.floor((100 * this.engine.handledCount) / Math.max(1, this.target.handled));
  }

  /** Runs up to `maxSteps` engine steps. Returns true once the engine has reached `target` or ended. */
  advance(maxSteps: number): boolean {
    const { engine, target } = this;
    const nextAction = this.actionLog[this.appliedActions.length];
    const remainingTuples = target.handled - engine.handledCount;
    const isActionDue = nextAction !== undefined && nextAction.handled <= target.handled;
    if (engine.termination || (remainingTuples === 0 && target.steps === undefined && !isActionDue)) return true;
    if (nextAction?.step === engine.stepCount) {
      engine.applyClusterAction(nextAction.intervention);
      this.appliedActions.push(nextAction);
      return false;
    }
    if (engine.stepCount === target.steps) return true;

    const steps = Math.min(maxSteps, (nextAction?.step ?? target.steps ?? Number.POSITIVE_INFINITY) - engine.stepCount);
    engine.tracer.budget = remainingTuples <= TRACED_TUPLE_COUNT ? TRACED_TUPLE_COUNT : 0;
    // A step handles at most one tuple, so `maxSafeSteps` cannot overshoot the target.
    const maxSafeSteps = remainingTuples - (remainingTuples > TRACED_TUPLE_COUNT ? TRACED_TUPLE_COUNT : 1);
    if (remainingTuples === 1) stepOneTuple(engine, steps);
    else engine.advance(Number.POSITIVE_INFINITY, remainingTuples === 0 ? steps : Math.min(steps, maxSafeSteps));
    return false;
  }
}
