import type { Message } from "@tuplescope/core";
import { listScriptIds } from "@tuplescope/topology";
import {
  describeStuckScript,
  SCRIPT_POLL_INTERVAL_MS,
  SessionSupervisor,
  STUCK_SCRIPT_TIMEOUT_MS,
  supervisorMessages,
} from "../supervisor";
import { messages } from "./messages";
import { createWorkerChannel, type ScriptCall, type WorkerRunOptions } from "./worker-rpc";

/** Time that a diagnostic run has to reach the stuck call and time out in it. */
const DIAGNOSIS_TIMEOUT_MS = 20_000;

/** Supervises one run's Web Worker, and terminates it if a script is stuck. */
export class RunWorker extends SessionSupervisor<WorkerRunOptions> {
  private readonly worker: Worker;
  private scriptCall: ScriptCall | undefined;
  private scriptPollCount = 0;
  private scriptTimer: ReturnType<typeof setInterval> | undefined;
  private diagnosticRun: RunWorker | undefined;

  constructor(private readonly createWorker: () => Worker) {
    const worker = createWorker();
    super(createWorkerChannel(worker), {
      announceScriptCall: (call: ScriptCall | undefined) => {
        this.scriptCall = call;
        this.scriptPollCount = 0;
      },
    });
    this.worker = worker;
    // A failure to load the worker's module is a plain `Event`, with no message.
    worker.addEventListener("error", ({ message }) =>
      this.endRun(message ? messages.workerCrashed({ cause: message }) : messages.workerLoadFailed()),
    );
  }

  override start(options: WorkerRunOptions): Promise<void> {
    this.scriptTimer = setInterval(() => void this.checkScriptCall(options), SCRIPT_POLL_INTERVAL_MS);
    return super.start(options);
  }

  protected async shutDownHost(): Promise<void> {
    this.endRun(supervisorMessages.stopped());
  }

  protected killHost(cause: Message): void {
    const scriptId = this.scriptCall?.scriptId;
    this.endRun(scriptId === undefined ? cause : supervisorMessages.slowScript({ component: scriptId }));
  }

  private terminateWorker(): void {
    clearInterval(this.scriptTimer);
    this.worker.terminate();
  }

  private endRun(cause: Message): void {
    this.terminateWorker();
    void this.diagnosticRun?.stop();
    this.handleExit(cause);
  }

  private async checkScriptCall(options: WorkerRunOptions): Promise<void> {
    const call = this.scriptCall;
    if (!call || ++this.scriptPollCount < STUCK_SCRIPT_TIMEOUT_MS / SCRIPT_POLL_INTERVAL_MS) return;
    this.terminateWorker();
    const candidateIds = call.scriptId === undefined ? listScriptIds(options.design) : [call.scriptId];
    const needsDiagnosis = candidateIds.length > 1 && options.suspectCallNumber === undefined;
    const scriptId = needsDiagnosis ? await this.identifyStuckScript(options, call.callNumber) : undefined;
    this.endRun(describeStuckScript(scriptId === undefined ? candidateIds : [scriptId]));
  }

  /**
   * Repeats the run in a new worker that announces every call near `suspectCallNumber`. The engine is deterministic,
   * so the same call blocks again, unless it depended on a command or a query.
   * @returns The id of the script that blocked, or undefined if none did within `DIAGNOSIS_TIMEOUT_MS`.
   */
  private async identifyStuckScript(options: WorkerRunOptions, suspectCallNumber: number) {
    const run = new RunWorker(this.createWorker);
    this.diagnosticRun = run;
    const { promise, resolve } = Promise.withResolvers<string | undefined>();
    const abandonDiagnosis = () => resolve(undefined);
    const timer = setTimeout(abandonDiagnosis, DIAGNOSIS_TIMEOUT_MS);
    run.on("lost", () => resolve(run.scriptCall?.scriptId));
    run.on("snapshot", ({ status }) => status === "ended" && abandonDiagnosis());
    run.start({ ...options, speed: "max", paused: false, suspectCallNumber }).catch(abandonDiagnosis);
    return promise.finally(() => clearTimeout(timer));
  }
}
