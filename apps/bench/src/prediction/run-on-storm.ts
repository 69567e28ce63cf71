import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { formatMessage } from "@tuplescope/core";
import { compileJava, describeProcessFailure, openToolchain, runTool } from "@tuplescope/storm-runtime/bridge";
import { createProbeConfig, ensureProbeJar } from "@tuplescope/storm-runtime/probe";
import source from "./Prediction.java?raw";

const RESULT_PREFIX = "RESULT ";

/** A spout, or with `from` a bolt, of Prediction.java. Every stream has the one field "key". */
export interface ComponentSettings {
  id: string;
  from?: string[];
  grouping?: "shuffle" | "localOrShuffle" | "fields" | "partialKey" | "all" | "global";
  executors?: number;
  tasks?: number;
  /** A spout's tuples per second. Without it, the spout emits as fast as Storm lets it. */
  rate?: number | undefined;
  /** The tuples that each task of a spout emits. The run lasts until they are acked, so it needs ackers. */
  count?: number;
  /** The keys that it emits. A bolt without them forwards its input's key. */
  keys?: { count: number; skew?: number; type?: "long" | "record" };
  sleepMs?: number;
  /** The iterations that a bolt computes for each tuple, of about a nanosecond each. */
  steps?: number;
  /** The size of the pool in which each task works, emits and acks. */
  threads?: number;
  /** Tuples emitted for each input tuple. */
  ratio?: number;
}

export interface TopologySettings {
  components: ComponentSettings[];
  workers?: number;
  ackers?: number;
  maxSpoutPending?: number;
}

export interface StormRun extends TopologySettings {
  isWatched: boolean;
  warmUpMs?: number;
  durationMs?: number;
}

export interface StormResult {
  /** The topology's own count of tuples per second after the warm-up, by component id and task index. */
  taskRates: Record<string, number[]>;
  recordingPaths: string[];
}

/** Storm's default queue would take minutes to fill, and only then does backpressure slow the spouts down. */
const QUEUE_SIZE = 256;

/** Runs each of `runs` on one LocalCluster in turn. Their files go under `parentDirectory`. */
export async function runOnStorm(runs: readonly StormRun[], parentDirectory: string): Promise<StormResult[]> {
  const toolchain = await openToolchain();
  const libraries = [toolchain.classpath, await ensureProbeJar(toolchain)].join(delimiter);
  const classpath = await compileJava({ ...toolchain, classpath: libraries }, { "Prediction.java": source });
  const cwd = mkdtempSync(join(parentDirectory, "storm-"));
  const createDirectory = (name: string) => mkdirSync(join(cwd, name), { recursive: true })!;
  const requests = runs.map(({ isWatched, workers = 1, ackers = 0, maxSpoutPending, ...run }, index) => ({
    ...run,
    recordingDirectory: isWatched ? createDirectory(`recordings-${index}`) : undefined,
    config: {
      "topology.workers": workers,
      "topology.acker.executors": ackers,
      "topology.max.spout.pending": maxSpoutPending,
      "topology.executor.receive.buffer.size": QUEUE_SIZE,
      ...(isWatched && createProbeConfig({ directory: createDirectory(`probe-${index}`) })),
    },
  }));
  writeFileSync(join(cwd, "runs.json"), JSON.stringify(requests));

  const results: StormResult["taskRates"][] = [];
  const args = ["-Xmx1g", "-XX:+UseSerialGC", `-Djava.io.tmpdir=${cwd}`, "-cp", classpath];
  const processResult = await runTool(toolchain.java, [...args, "Prediction", "runs.json"], {
    cwd,
    onLine: (line) => line.startsWith(RESULT_PREFIX) && results.push(JSON.parse(line.slice(RESULT_PREFIX.length))),
  });
  if (processResult.code !== 0) throw new Error(formatMessage(describeProcessFailure(processResult)));
  return requests.map(({ recordingDirectory: directory }, index) => ({
    taskRates: results[index]!,
    recordingPaths: directory ? readdirSync(directory).map((name) => join(directory, name)) : [],
  }));
}
