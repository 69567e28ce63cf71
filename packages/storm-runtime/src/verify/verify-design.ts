import { InputError, type Message } from "@tuplescope/core";
import { describeTermination, type TaskReport } from "@tuplescope/metrics";
import { type DataInput, DEFAULT_STORM_TUPLE_LIMIT, type RunOptions, type Snapshot } from "@tuplescope/protocol";
import {
  type Design,
  hasCustomGrouping,
  hasTimingSettings,
  resolveRunnableTopology,
  stripTimingSettings,
  type Topology,
} from "@tuplescope/topology";
import { checkToolchain } from "../bridge";
import { createLocalDesign, type Quotas } from "../local";
import { compareRuns, type Verification } from "./compare";
import { messages } from "./messages";
import { collectRunResult, type QueryRunner, type RunResult } from "./result";

/** A session in its own host, such as a child process. */
interface HostedRun {
  start(options: RunOptions): Promise<unknown>;
  query: QueryRunner;
  stop(): Promise<void>;
  on(event: "snapshot", listener: (snapshot: Snapshot) => void): unknown;
  on(event: "lost", listener: (cause: Message) => void): unknown;
}

export interface VerifyOptions {
  design: Design;
  inputs: DataInput[];
  maxTuples?: number | undefined;
  signal: AbortSignal;
  /** Called once for each engine. */
  createRun(): HostedRun;
  onProgress(notice: Message): void;
}

const isDrained = ({ queued, partitions = [] }: TaskReport) => queued === 0 && partitions.every(({ lag }) => lag === 0);

async function runToResult(topology: Topology, runOptions: RunOptions, options: VerifyOptions): Promise<RunResult> {
  const { signal, onProgress } = options;
  const { engine } = runOptions;
  signal.throwIfAborted();
  const run = options.createRun();
  await using _ = { [Symbol.asyncDispose]: () => run.stop() };

  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
  signal.addEventListener("abort", () => reject(signal.reason));
  run.on("lost", (cause) => reject(new InputError(cause)));
  run.on("snapshot", ({ status, notice, handledCount }) =>
    status === "ended" ? resolve() : onProgress(notice ?? messages.running({ engine, count: handledCount })),
  );
  run.start(runOptions).catch(reject);
  await ended;

  const result = await collectRunResult(topology, (query) => run.query(query));
  const { ended: reason, tasks } = result.report;
  // The counts of a run that reached its tuple limit are comparable only if its queues are empty.
  if (reason === "complete" || (reason === "bound" && tasks.every(isDrained))) return result;
  throw new InputError(
    messages.runUnfinished({ engine, cause: describeTermination(result.report) ?? messages.interrupted() }),
  );
}

/** Runs a design on the built-in engine, then on Storm with the same tuples per spout task, and compares the runs. */
export async function verifyDesign(options: VerifyOptions): Promise<Verification> {
  const { events, ...design } = stripTimingSettings(options.design);
  const topology = resolveRunnableTopology(design);
  createLocalDesign(design);
  await checkToolchain();

  const { inputs, maxTuples: tupleLimit = DEFAULT_STORM_TUPLE_LIMIT } = options;
  const baseOptions = { design, inputs, bound: tupleLimit, speed: "max", paused: false } as const;
  const builtin = await runToResult(topology, { ...baseOptions, engine: "builtin", digestsOutput: true }, options);
  const reachedLimit = builtin.report.ended === "bound";
  const spoutTasks = builtin.report.tasks.filter(
    ({ component }) => topology.components.get(component)!.definition!.kind === "spout",
  );
  const quotas: Quotas = reachedLimit
    ? spoutTasks.map(({ id, emitted, replayed = 0, partitions }) => [id, partitions ? emitted - replayed : emitted])
    : [];
  const storm = await runToResult(topology, { ...baseOptions, engine: "storm", quotas }, options);

  const hasStandIns = [...topology.components.values()].some(({ definition }) => definition!.isStandIn);
  const notes = [
    reachedLimit && builtin.report.message,
    !!events?.length && messages.eventsOmitted(),
    spoutTasks.some(({ partitions }) => partitions) && messages.ranWithoutBroker(),
    hasTimingSettings(options.design) && messages.timingOmitted(),
    (hasStandIns || design.edges.some(hasCustomGrouping)) && messages.ranStandIns(),
  ];
  const verification = compareRuns(topology, builtin, storm);
  return { ...verification, notes: [...notes.flatMap((note) => note || []), ...verification.notes] };
}
