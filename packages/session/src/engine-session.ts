import { InputError } from "@tuplescope/core";
import { createTupleLimit, Engine } from "@tuplescope/engine";
import {
  DETAIL_QUERIES,
  FeedReader,
  getRunCounts,
  hasConsoleGaps,
  type KeyText,
  type StepRecord,
  US_PER_MS,
} from "@tuplescope/metrics";
import type { RunOptions, Session, SnapshotPublisher } from "@tuplescope/protocol";
import {
  type Command,
  MAX_STEP_BACK_STEPS,
  type Query,
  SNAPSHOT_INTERVAL_MS,
  type Speed,
  type SpoutInput,
} from "@tuplescope/protocol";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { messages } from "./messages";
import { openHost } from "./open-host";
import type { Platform } from "./platform";
import { type LoggedAction, Replay, type ReplayTarget, stepOneTuple } from "./replay";
import { TimeSlicer } from "./time-slicer";

/** Spout tuples traced per snapshot interval. A paced run below 2,000 tuples per second is traced completely. */
const TRACE_BUDGETS = { paced: 200, maxSpeed: 2 };
/** A slow snapshot, as of 20,000 tasks, delays the next by this multiple of its duration, for a 25% duty cycle. */
const SNAPSHOT_DELAY_FACTOR = 3;
/** Maximum engine steps for one "step" command, so that it returns even if a spout emits nothing. */
const MAX_STEPS_PER_COMMAND = 100_000;

async function createEngine<Input extends SpoutInput>(
  { design, inputs, bound, trial, digestsOutput, consoleCapacities }: RunOptions<Input>,
  platform: Platform<Input>,
): Promise<Engine> {
  const topology = resolveRunnableTopology(design);
  const host = await openHost(topology, inputs, platform);
  const tupleLimit = bound ? createTupleLimit(bound === "default" ? undefined : bound) : undefined;
  const plan = trial
    ? (await import("./analysis")).planTrial(topology, trial, tupleLimit)
    : { topology, options: tupleLimit && { tupleLimit } };
  const digestedComponents = digestsOutput ? new Set(topology.components.keys()) : undefined;
  return new Engine(plan.topology, { host, digestedComponents, consoleCapacities, ...plan.options });
}

/** Drives the built-in engine in real time, at maximum speed, or one step at a time. */
export class EngineSession<Input extends SpoutInput> implements Session {
  private paused: boolean;
  private speed: Speed;
  private followedKey: KeyText | undefined;
  private consoleIds: readonly string[];
  private actionLog: LoggedAction[] = [];
  private replay: Replay | undefined;
  private onReplayEnd = () => {};
  private feedReader: FeedReader;
  /** The step that the last step back reversed, until a snapshot has carried it. */
  private undoneStep: StepRecord | undefined;
  private readonly timeSlicer = new TimeSlicer();
  /** The displayed virtual time. In a paced run, it is ahead of the engine's last step. */
  private clockUs = 0;
  private clockUpdatedAtMs = performance.now();
  private nextSnapshotAtMs = 0;
  private cancelScheduledLoop = () => {};

  static async start<Input extends SpoutInput>(
    options: RunOptions<Input>,
    publish: SnapshotPublisher,
    platform: Platform<Input>,
  ): Promise<Session> {
    return new EngineSession(await createEngine(options, platform), options, publish, platform);
  }

  private constructor(
    private engine: Engine,
    private readonly options: RunOptions<Input>,
    private readonly publish: SnapshotPublisher,
    private readonly platform: Platform<Input>,
  ) {
    this.paused = options.paused;
    this.speed = options.speed;
    this.followedKey = options.follow;
    this.consoleIds = options.console ?? [];
    engine.console.selectBolts(this.consoleIds);
    this.feedReader = new FeedReader(engine);
    engine.followKey(this.followedKey);
    engine.tracer.budget = TRACE_BUDGETS.paced;
    // Starts the clock one interval early, so that the first snapshot has nonzero counts.
    this.clockUpdatedAtMs -= SNAPSHOT_INTERVAL_MS;
    this.scheduleLoop(0);
  }

  async command(command: Command): Promise<void> {
    if (this.replay && (command.type === "step" || command.type === "intervene")) {
      // These act on the replay's result. Later requests wait behind this one, which preserves their order.
      await new Promise<void>((resolve) => {
        this.onReplayEnd = resolve;
      });
    }
    this.updateClock();
    await this.applyCommand(command);
    this.publishSnapshot(false);
    this.scheduleLoop(0);
  }

  query(query: Query): unknown {
    if (!(query.type in DETAIL_QUERIES)) return this.answerAnalysisQuery(query);
    return DETAIL_QUERIES[query.type as keyof typeof DETAIL_QUERIES](this.engine, query as never);
  }

  private async answerAnalysisQuery(query: Query): Promise<unknown> {
    const { answerQuery, prepareOutcomeInSteps } = await import("./analysis");
    const { engine } = this;
    const readsResults = query.type === "outcome" || (query.type === "summary" && query.includesResults);
    if (readsResults) await this.runInSlices(prepareOutcomeInSteps(engine));
    return answerQuery(engine, query);
  }

  /** Yields to the event loop between slices, so that the supervisor's pings are answered however long `steps` take. */
  private async runInSlices(steps: Iterator<void>): Promise<void> {
    const timeSlicer = new TimeSlicer();
    while (!timeSlicer.runSlice(() => !!steps.next().done))
      await new Promise<void>((resolve) => this.platform.scheduleTask(resolve));
  }

  private async applyCommand(command: Command): Promise<void> {
    const { engine } = this;
    switch (command.type) {
      case "pause":
        this.paused = true;
        return;
      case "resume":
        this.paused = false;
        engine.tracer.step = undefined;
        return;
      case "speed":
        this.speed = command.speed;
        return;
      case "step":
        this.paused = true;
        stepOneTuple(engine, MAX_STEPS_PER_COMMAND);
        this.clockUs = engine.nowUs;
        return;
      case "back": {
        const handled = this.replay?.target.handled ?? engine.handledCount;
        if (handled > MAX_STEP_BACK_STEPS) {
          throw new InputError(messages.stepBackLimit({ maxSteps: MAX_STEP_BACK_STEPS }));
        }
        this.paused = true;
        return this.startReplay({ handled: Math.max(0, handled - 1) });
      }
      case "follow": {
        this.followedKey = command.key;
        const isExact = engine.followKey(this.followedKey);
        return this.replayIfInexact(isExact);
      }
      case "console": {
        this.consoleIds = command.components;
        engine.console.selectBolts(this.consoleIds);
        const hasGaps = this.consoleIds.some((id) => hasConsoleGaps(engine, id));
        // Opening a view must not cost a long replay. The console of a long run is exact from here on.
        if (this.replay || (hasGaps && engine.handledCount <= MAX_STEP_BACK_STEPS)) await this.replayIfInexact(false);
        return;
      }
      case "intervene":
        if (engine.termination) throw new InputError(messages.runEnded());
        this.actionLog.push({
          step: engine.stepCount,
          handled: engine.handledCount,
          intervention: command.intervention,
        });
        engine.applyClusterAction(command.intervention);
    }
  }

  /** Applies a change in what is recorded: restarts a step back, or unless `isExact`, replays up to the current step. */
  private async replayIfInexact(isExact: boolean): Promise<void> {
    const { engine } = this;
    const stepBackTarget = this.replay?.target.steps === undefined ? this.replay?.target : undefined;
    this.replay = undefined;
    if (stepBackTarget || !isExact)
      await this.startReplay(stepBackTarget ?? { handled: engine.handledCount, steps: engine.stepCount });
  }

  private async startReplay(target: ReplayTarget): Promise<void> {
    this.cancelScheduledLoop();
    const engine = await createEngine(this.options, this.platform);
    engine.followKey(this.followedKey);
    engine.console.selectBolts(this.consoleIds);
    this.replay = new Replay(engine, target, this.actionLog);
    this.continueReplay(this.replay);
  }

  private continueReplay(replay: Replay): void {
    if (!this.timeSlicer.runSlice((steps) => replay.advance(steps))) return;
    if (replay.target.steps !== undefined) replay.engine.tracer.step = this.engine.tracer.step;
    else this.undoneStep = this.engine.tracer.latestStep;
    this.engine = replay.engine;
    this.feedReader = new FeedReader(this.engine);
    this.actionLog = replay.appliedActions;
    this.replay = undefined;
    this.clockUs = this.engine.nowUs;
    this.onReplayEnd();
  }

  private get isRunning(): boolean {
    return !this.paused && !this.engine.termination;
  }

  private updateClock(): void {
    const now = performance.now();
    if (this.isRunning && !this.replay && this.speed !== "max") {
      this.clockUs += (now - this.clockUpdatedAtMs) * US_PER_MS * this.speed;
    }
    this.clockUpdatedAtMs = now;
  }

  /** Runs the engine for one time slice. Returns true if it has ended or reached `clockUs`. */
  private advanceEngine(): boolean {
    const { engine } = this;
    const untilUs = this.speed === "max" ? Number.POSITIVE_INFINITY : this.clockUs;
    return this.timeSlicer.runSlice((steps) => {
      engine.advance(untilUs, steps);
      return !!engine.termination || engine.nextStepUs > untilUs;
    });
  }

  private runLoopIteration(): void {
    this.updateClock();
    let reachedClock = false;
    if (this.replay) this.continueReplay(this.replay);
    else if (this.isRunning) reachedClock = this.advanceEngine();

    if (!this.isRunning && !this.replay) {
      this.publishSnapshot(false);
      return;
    }
    if (performance.now() >= this.nextSnapshotAtMs) {
      // If the engine is slower than the requested speed, the clock is reset to its time, so that no lag accumulates.
      if (!reachedClock) this.clockUs = this.engine.nowUs;
      const startMs = performance.now();
      this.publishSnapshot(this.nextSnapshotAtMs > 0);
      const endMs = performance.now();
      this.nextSnapshotAtMs = endMs + Math.max(SNAPSHOT_INTERVAL_MS, SNAPSHOT_DELAY_FACTOR * (endMs - startMs));
      this.engine.tracer.budget = this.speed === "max" ? TRACE_BUDGETS.maxSpeed : TRACE_BUDGETS.paced;
    }
    this.scheduleLoop(reachedClock ? this.nextSnapshotAtMs - performance.now() : (this.options.sliceDelayMs ?? 0));
  }

  private scheduleLoop(delayMs: number): void {
    this.cancelScheduledLoop();
    if (delayMs > 0) {
      const timer = setTimeout(() => this.runLoopIteration(), Math.ceil(delayMs));
      this.cancelScheduledLoop = () => clearTimeout(timer);
    } else {
      this.cancelScheduledLoop = this.platform.scheduleTask(() => this.runLoopIteration());
    }
  }

  private publishSnapshot(isPeriodic: boolean): void {
    const { engine, replay, followedKey, feedReader, undoneStep } = this;
    const { step } = engine.tracer;
    this.undoneStep = undefined;
    if (this.speed === "max") this.clockUs = engine.nowUs;
    this.publish(
      {
        ...getRunCounts(engine),
        ...(!engine.termination && {
          timeMs: Math.max(engine.nowUs, Math.min(this.clockUs, engine.nextStepUs)) / US_PER_MS,
        }),
        status: engine.termination ? "ended" : this.paused ? "paused" : "running",
        speed: this.speed,
        ...(followedKey && { followKey: followedKey }),
        ...(replay && { notice: messages.replayProgress({ percent: replay.progressPercent }) }),
        ...(step && this.paused && { step }),
        feed: {
          entries: feedReader.readEntries(),
          ...((step || undoneStep) && this.paused && { stepping: feedReader.readStepping(step, undoneStep) }),
        },
      },
      isPeriodic,
    );
  }
}
