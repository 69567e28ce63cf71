import { InputError } from "@tuplescope/core";
import { createReport, getRunCounts, type KeyText, type LogLine, type Report } from "@tuplescope/metrics";
import type { Command, Query, QueryResult, Session, Snapshot, WatchStatus } from "@tuplescope/protocol";
import { answerQuery } from "@tuplescope/protocol/queries";
import { mergeRecordings, RecordedRun } from "@tuplescope/recording";
import { createMeasuredDesign } from "@tuplescope/recording/model";
import { messages } from "./messages";
import type { ProgramLog } from "./program-log";
import type { RecordingFile } from "./recording-files";

const mergeFiles = (files: Iterable<RecordingFile>) => mergeRecordings(Array.from(files, ({ recording }) => recording));

/** One submission of a topology, as its workers have recorded it so far. */
export class WatchedTopology implements Session {
  readonly id: string;
  readonly name: string;
  readonly run: RecordedRun;
  private readonly filesByPath: Map<string, RecordingFile>;
  private followedKey: KeyText | undefined;

  /** @param log The log of the program, if it runs on this machine. */
  constructor(
    files: readonly RecordingFile[],
    private readonly log: ProgramLog | undefined,
  ) {
    ({ id: this.id, name: this.name } = files[0]!.recording.topology);
    this.filesByPath = new Map(files.map((file) => [file.path, file]));
    this.run = new RecordedRun(mergeFiles(files));
  }

  /** Without earlier copies of a recording, which have the same file name as the latest. */
  get paths(): string[] {
    const recordings = new Set(this.run.merged.recordings);
    return [...this.filesByPath.values()].flatMap(({ path, recording }) => (recordings.has(recording) ? path : []));
  }

  /** Milliseconds since the epoch. */
  get startedAtMs(): number {
    return this.run.merged.recordings[0]!.startedAtMs;
  }

  /** Adds `files`, each of which replaces any earlier version of itself. */
  update(files: readonly RecordingFile[]): void {
    for (const file of files) this.filesByPath.set(file.path, file);
    this.run.update(mergeFiles(this.filesByPath.values()));
  }

  command(command: Command): void {
    // The probe records no tuples for a console.
    if (command.type === "console") return;
    if (command.type !== "follow") throw new InputError(messages.commandNotSupported());
    this.followedKey = command.key;
    this.run.followKey(command.key);
  }

  query<QueryType extends Query>(query: QueryType): QueryResult<QueryType>;
  query(query: Query): unknown {
    if (query.type === "log") return { lines: this.getLogLines(), total: this.log?.lineCount ?? 0 };
    if (query.type === "report") return { ...createReport(this.run), log: this.getLogLines() } satisfies Report;
    if (query.type === "model") return createMeasuredDesign(this.run.merged);
    return answerQuery(this.run, query);
  }

  createSnapshot(watch: WatchStatus): Snapshot {
    return {
      ...getRunCounts(this.run),
      engine: "probe",
      watch,
      status: this.run.termination ? "ended" : "running",
      speed: 1,
      ...(this.followedKey && { followKey: this.followedKey }),
      feed: { entries: [] },
    };
  }

  /** Returns the program's log on the run's clock. A line from before the first tuple has the time 0. */
  private getLogLines(): LogLine[] {
    const { run } = this;
    const workerByTask = new Map(run.assignment.executors.map(({ firstTask, worker }) => [firstTask, worker]));
    return (this.log?.getLines() ?? []).map((line) => ({
      ...line,
      timeMs: Math.max(0, line.timeMs - run.merged.startAtMs),
      worker: workerByTask.get(line.task) ?? 0,
    }));
  }
}
