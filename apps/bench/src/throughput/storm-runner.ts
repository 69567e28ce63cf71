import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { compileJava, openToolchain } from "@tuplescope/storm-runtime/bridge";
import { ensureProbeJar } from "@tuplescope/storm-runtime/probe";
import { type RateSample, readPeakMemoryMb } from "../measurement";
import benchSource from "./Bench.java?raw";
import { createJobDesign, type Job } from "./jobs";

const JVM_OPTIONS = ["-Xmx1g", "-XX:+UseParallelGC", "--sun-misc-unsafe-memory-access=allow"];
/** On two cores, Storm's threads leave the JIT compiler so little time that it needs this long for new code. */
export const COLD_WARM_UP_MS = 20_000;
const WARM_UP_MS = 2500;
const MEASUREMENT_MS = 5000;

/** One JVM with a LocalCluster, which is idle between measurements. */
export class StormRunner {
  private readonly rateLines: AsyncIterator<string>;
  private readonly exited: Promise<unknown>;

  static async start(directory: string): Promise<StormRunner> {
    const toolchain = await openToolchain();
    const classpath = [await compileJava(toolchain, { "Bench.java": benchSource }), await ensureProbeJar(toolchain)];
    const cwd = mkdtempSync(join(directory, "storm-"));
    const args = [...JVM_OPTIONS, `-Djava.io.tmpdir=${cwd}`, "-cp", classpath.join(delimiter), "Bench"];
    return new StormRunner(spawn(toolchain.java, args, { cwd, stdio: ["pipe", "pipe", "inherit"] }));
  }

  private constructor(private readonly jvm: ChildProcessByStdio<Writable, Readable, null>) {
    this.rateLines = createInterface(jvm.stdout)[Symbol.asyncIterator]();
    this.exited = once(jvm, "exit");
  }

  /** Runs `job` with the further Storm settings in `config`. The peak memory is the JVM's so far. */
  async measureJob(job: Job, inputPath: string, config: object, warmUpMs = WARM_UP_MS): Promise<RateSample> {
    const request = { design: createJobDesign(job), inputPath, format: job.input.format, config };
    this.jvm.stdin.write(`${JSON.stringify({ ...request, warmUpMs, durationMs: MEASUREMENT_MS })}\n`);
    const { value, done } = await this.rateLines.next();
    if (done) throw new Error("The Storm JVM exited before the measurement ended.");
    return { tuplesPerSecond: Number(value), peakMb: readPeakMemoryMb(this.jvm.pid!) };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.jvm.stdin.end();
    await this.exited;
  }
}
