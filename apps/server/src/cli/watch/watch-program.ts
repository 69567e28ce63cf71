import { addAbortListener, once } from "node:events";
import { stat } from "node:fs/promises";
import { InputError, type Message } from "@tuplescope/core";
import type { KeyField } from "@tuplescope/storm-runtime/probe";
import {
  isFluxFile,
  type Program,
  ProgramProcess,
  ProgramWatcher,
  resolveJavaCommand,
  type WatchedTopology,
} from "@tuplescope/storm-runtime/watch";
import type { Topology } from "@tuplescope/topology";
import type { InstallPaths } from "../../app";
import { INTERRUPTED_EXIT_CODE, listenForInterrupt } from "../commands/interrupt";
import { withFileContext } from "../input/files";
import { validateGateOptions } from "../options/gates";
import { createProgressLine, printNote, printWarning } from "../output/terminal";
import { chooseTopology } from "./choose-topology";
import { serveWatch } from "./designer";
import { messages } from "./messages";
import { DEFAULT_START_TIMEOUT_SECONDS, type WatchOptions } from "./options";
import { writeOutputFiles } from "./output-files";
import { printFailure, printLogTail } from "./program-output";
import { checkMaxSkew, printReport } from "./report";

/** The probe ignores a field that it does not find, which would leave the user without keys and without a reason. */
function validateKeyFields(keyFields: readonly KeyField[], topologies: readonly Topology[]): void {
  const edges = topologies.flatMap((topology) => topology.edges);
  for (const { from, to, field } of keyFields) {
    const inputs = edges.filter(({ source }) => source.to === to && source.from === (from ?? source.from));
    if (inputs.some(({ stream }) => stream?.fields.some(({ name }) => name === field))) continue;
    throw new InputError(
      from === undefined ? messages.unknownKeyField({ to, field }) : messages.unknownEdgeKeyField({ from, to, field }),
    );
  }
}

/** Takes a started program through to its report, or to the end of its time in the designer. */
class WatchCommand {
  private readonly progress = createProgressLine();
  private readonly startTimeoutSeconds: number;

  constructor(
    private readonly watcher: ProgramWatcher,
    private readonly options: WatchOptions,
    private readonly signal: AbortSignal,
  ) {
    this.startTimeoutSeconds = options.startTimeout ?? DEFAULT_START_TIMEOUT_SECONDS;
  }

  /** Returns false if no topology has counts, because the program has ended or the user has interrupted it. */
  async waitForCounts(entryPoint: string): Promise<boolean> {
    const { watch, process } = this.watcher;
    const { topology: name } = this.options;
    await this.pollUntil(
      () => process.submittedNames.length > 0,
      () => messages.startingProgram({ entryPoint }),
    );
    const isNameUnknown = () => name !== undefined && !process.submittedNames.includes(name);
    const deadlineMs = Date.now() + 1000 * this.startTimeoutSeconds;
    // A worker that has not written yet would look like a gap.
    const hasAllWorkers = ({ run }: WatchedTopology) => run.observation.gaps.length === 0;
    await this.pollUntil(
      () =>
        watch.topologies.some(hasAllWorkers) ||
        Date.now() > deadlineMs ||
        (process.hasEndedSubmissions && isNameUnknown()),
      messages.startingTasks,
    );
    if (watch.topologies.length > 0) return true;
    if (this.signal.aborted || this.watcher.failure) return false;
    if (isNameUnknown())
      throw new InputError(messages.unknownTopology({ name: name!, names: { anyOf: process.submittedNames } }));
    printLogTail(process);
    const seconds = this.startTimeoutSeconds;
    throw new InputError(this.watcher.hasEnded ? messages.endedBeforeTasks() : messages.tasksTimeout({ seconds }));
  }

  async runReport(): Promise<number> {
    const { watcher, options, signal } = this;
    const { watch, process } = watcher;
    const name = options.topology ?? (await chooseTopology(process.submittedNames, signal));
    if (name === undefined) return INTERRUPTED_EXIT_CODE;
    const getFirstTupleAtMs = () => watch.findTopology(name)?.run.merged.firstTupleAtMs ?? Number.POSITIVE_INFINITY;
    const getElapsedSeconds = () => (Date.now() - getFirstTupleAtMs()) / 1000;
    const deadlineMs = Date.now() + 1000 * this.startTimeoutSeconds;
    await this.pollUntil(() => getElapsedSeconds() >= 0 || Date.now() > deadlineMs, messages.waitingForTuple);

    const { seconds = Number.POSITIVE_INFINITY } = options;
    const hasTuple = getElapsedSeconds() >= 0;
    if (hasTuple) {
      this.validateOptions([watch.findTopology(name)!]);
      await this.pollUntil(
        () => getElapsedSeconds() >= seconds,
        () => messages.watching({ name, seconds: getElapsedSeconds() }),
      );
    }
    const timeoutMessage = messages.tupleTimeout({ seconds: this.startTimeoutSeconds });
    await watcher.stop(
      signal.aborted
        ? { reason: "interrupted" }
        : hasTuple
          ? { reason: "bound", message: messages.secondsElapsed({ seconds }) }
          : { reason: "stalled", message: timeoutMessage },
    );
    return this.printResults(name);
  }

  async runDesigner(installPaths: InstallPaths): Promise<number> {
    const { watcher, options, signal } = this;
    const { watch } = watcher;
    if (watcher.process.submittedNames.length === 1) this.validateOptions(watch.topologies);
    await using _ = await serveWatch(watch, installPaths, options.port);
    await watcher.pollUntil(() => false, signal);
    await watcher.stop({ reason: "interrupted" });
    if (watcher.failure) printFailure(watcher.failure);
    await writeOutputFiles(watch.topologies, options);
    if (!signal.aborted) {
      printNote(messages.programEnded());
      await once(signal, "abort");
    }
    return watcher.failure ? 1 : 0;
  }

  /** Returns the exit code. */
  private async printResults(name: string): Promise<number> {
    const { watcher, options } = this;
    const { watch, process, failure } = watcher;
    printLogTail(process, failure);
    for (const warning of watch.getStatus().warnings) printWarning(warning);
    const otherNames = [...new Set(process.submittedNames)].filter((otherName) => otherName !== name);
    if (otherNames.length > 0 && options.topology === undefined)
      printNote(messages.otherTopologies({ name, names: { anyOf: otherNames } }));

    const watched = watch.findTopology(name);
    if (watched) await printReport(watched, options);
    const hasTuple = watched?.run.merged.firstTupleAtMs !== undefined;
    if (failure) printFailure(failure);
    // Without a tuple there is no model, and --max-skew would pass unchecked.
    if (hasTuple) await writeOutputFiles([watched], options);
    if (failure) return 1;
    if (this.signal.aborted) return INTERRUPTED_EXIT_CODE;
    if (!hasTuple) throw new InputError(watched?.run.termination?.message ?? messages.endedBeforeTuple());
    this.validateOptions([watched]);
    return checkMaxSkew(watched, options) ? 0 : 1;
  }

  private validateOptions(watchedTopologies: readonly WatchedTopology[]): void {
    const topologies = watchedTopologies.map(({ run }) => run.topology);
    validateGateOptions(this.options, topologies[0]!);
    validateKeyFields(this.options.key ?? [], topologies);
  }

  private async pollUntil(predicate: () => boolean, getProgress: () => Message): Promise<void> {
    await this.watcher.pollUntil(() => {
      this.progress.show(getProgress());
      return predicate();
    }, this.signal);
    this.progress.clear();
  }
}

async function startProgram(program: Program, options: WatchOptions, signal: AbortSignal): Promise<ProgramProcess> {
  const { jar, entryPoint, args } = program;
  const isFluxResource = args.includes("--resource") || args.includes("-R");
  for (const path of isFluxFile(entryPoint) && !isFluxResource ? [jar, entryPoint] : [jar])
    await withFileContext(path, () => stat(path));
  const progress = createProgressLine();
  const command = await resolveJavaCommand(program, { signal, onProgress: progress.show }).finally(progress.clear);
  return new ProgramProcess(program, command, {
    probe: { keyFields: options.key, hashesOnly: options.hashesOnly },
    submitTimeoutSeconds: options.startTimeout ?? DEFAULT_START_TIMEOUT_SECONDS,
  });
}

/** Returns the exit code. The program opens in the designer unless an option asks for a report. */
export async function watchProgram(
  program: Program,
  options: WatchOptions,
  installPaths: InstallPaths,
): Promise<number> {
  const { requested: signal, forced } = listenForInterrupt();
  const process = await startProgram(program, options, signal).catch((error) => {
    if (!signal.aborted) throw error;
  });
  if (!process) return INTERRUPTED_EXIT_CODE;
  try {
    using _ = addAbortListener(forced, () => process.kill());
    const watcher = new ProgramWatcher(process, options.topology);
    const command = new WatchCommand(watcher, options, signal);
    const hasCounts = await command.waitForCounts(program.entryPoint);
    const isReport = options.seconds || options.json || options.maxSkew;
    if (hasCounts && isReport) return await command.runReport();
    if (hasCounts && !watcher.failure) return await command.runDesigner(installPaths);
    if (!watcher.failure) return INTERRUPTED_EXIT_CODE;
    printLogTail(process, watcher.failure);
    printFailure(watcher.failure);
    return 1;
  } finally {
    await process.close();
  }
}
