import { InputError, type Message } from "@tuplescope/core";
import type { ParsedRequest, REQUEST_SCHEMAS, Responses } from "@tuplescope/protocol";
import { computeAssignment, listScriptIds, readDesign } from "@tuplescope/topology";
import type { Socket } from "socket.io";
import { type Run, RunRegistry } from "../runs/run-registry";
import { createRunHandlers } from "../sockets/run-handlers";
import type { Handlers } from "../sockets/serve-requests";
import { type RoomLimits, STUDENT_RUN_LIMITS } from "./limits";
import { roomMessages } from "./messages";
import { ThrottledQueue } from "./throttled-queue";

const DETACHED_TIMEOUT_MS = 15_000;
/** Minimum interval between run starts, per student and for the class. Forking briefly blocks the event loop. */
const START_INTERVAL_MS = { student: 150, class: 20 };

function validateStartRequest(request: ParsedRequest<"start">): void {
  if (request.engine !== "builtin") throw new InputError(roomMessages.stormNotAllowed());
  if (request.uploads.length > 0) throw new InputError(roomMessages.dataFilesNotAllowed());
  const assertWithinLimit = (
    count: number,
    limit: number,
    unit: "bytes" | "components" | "edges" | "tasks" | "scripts",
  ) => {
    if (count > limit) throw new InputError(roomMessages.designTooLarge({ count, limit, unit }));
  };
  const design = readDesign(request.design);
  const { components, edges } = design;
  assertWithinLimit(Buffer.byteLength(JSON.stringify(request.design)), STUDENT_RUN_LIMITS.maxDesignBytes, "bytes");
  assertWithinLimit(components.length, STUDENT_RUN_LIMITS.maxComponents, "components");
  assertWithinLimit(edges.length, STUDENT_RUN_LIMITS.maxEdges, "edges");
  assertWithinLimit(computeAssignment(design).taskCount, STUDENT_RUN_LIMITS.maxTasks, "tasks");
  assertWithinLimit(listScriptIds(design).length, STUDENT_RUN_LIMITS.maxScripts, "scripts");
}

/** Manages student runs in a separate `RunRegistry`, so that a student's run id cannot refer to a presenter's run. */
export class StudentRuns {
  allowed = false;
  readonly runs: RunRegistry;
  private readonly owners = new WeakMap<
    Run,
    { address: string; isBackground: boolean; requestQueue: ThrottledQueue }
  >();
  private readonly startQueuesByAddress = new Map<string, ThrottledQueue>();
  private readonly startQueue = new ThrottledQueue(200, START_INTERVAL_MS.class);

  constructor(
    runEntry: URL,
    readonly limits: RoomLimits,
  ) {
    this.runs = new RunRegistry(runEntry, {
      maxRuns: limits.maxRuns,
      detachedTimeoutMs: DETACHED_TIMEOUT_MS,
      resourceLimits: STUDENT_RUN_LIMITS,
    });
  }

  setAllowed(allowed: boolean): void {
    this.allowed = allowed;
    if (!allowed) for (const run of this.runs.listRuns()) this.terminateRun(run, roomMessages.studentRunsEnded());
  }

  createHandlers(socket: Socket): Handlers<typeof REQUEST_SCHEMAS> {
    const { address } = socket.handshake;
    const handlers = createRunHandlers(socket, this.runs, () => []);
    const enqueueRequest = (runId: string, job: () => unknown) =>
      this.owners.get(this.runs.get(runId))!.requestQueue.enqueue(job);

    const startRun = async (request: ParsedRequest<"start">) => {
      if (!this.allowed || !socket.connected) throw new InputError(roomMessages.studentRunsDisabled());
      validateStartRequest(request);
      const { isBackground = false } = request;
      this.ensureCapacity(address, isBackground);
      const tupleLimit = Math.min(
        typeof request.bound === "number" ? request.bound : STUDENT_RUN_LIMITS.maxTuples,
        STUDENT_RUN_LIMITS.maxTuples,
      );
      const response = (await handlers.start({ ...request, bound: tupleLimit })) as Responses["start"];
      this.owners.set(this.runs.get(response.runId), { address, isBackground, requestQueue: new ThrottledQueue(50) });
      return response;
    };

    return {
      start: (request) => {
        if (!this.allowed) throw new InputError(roomMessages.studentRunsDisabled());
        const studentQueue = this.startQueuesByAddress.getOrInsertComputed(
          address,
          () => new ThrottledQueue(2 * this.limits.maxRunsPerStudent + 2, START_INTERVAL_MS.student),
        );
        return new Promise((resolve, reject) => {
          // The student's queue does not await the class's queue, or that wait would count toward its throttling delay.
          const enqueueStart = () => void this.startQueue.enqueue(() => startRun(request)).then(resolve, reject);
          studentQueue.enqueue(enqueueStart).catch(reject);
        });
      },
      attach: handlers.attach,
      command: (request) => enqueueRequest(request.runId, () => handlers.command(request)),
      query: (request) => enqueueRequest(request.runId, () => handlers.query(request)),
      stop: handlers.stop,
    };
  }

  private ensureCapacity(address: string, isBackground: boolean): void {
    const { maxRuns, maxRunsPerStudent } = this.limits;
    const evictIfFull = (candidates: Run[], limit: number, errorMessage: Message) => {
      if (candidates.length < limit) return;
      const evictableRun = isBackground ? undefined : this.findEvictableRun(candidates);
      if (!evictableRun) throw new InputError(errorMessage);
      this.terminateRun(evictableRun, roomMessages.runEvicted());
    };
    const studentRuns = this.runs.listRuns().filter((run) => this.owners.get(run)?.address === address);
    evictIfFull(studentRuns, maxRunsPerStudent, roomMessages.studentRunLimit({ limit: maxRunsPerStudent }));
    evictIfFull(this.runs.listRuns(), maxRuns, roomMessages.roomRunLimit({ limit: maxRuns }));
  }

  /** Returns a run with no clients, or else a background run, or else the oldest finished run. */
  private findEvictableRun(candidates: Run[]): Run | undefined {
    return (
      candidates.find(({ clients }) => clients.size === 0) ??
      candidates.find((run) => this.owners.get(run)?.isBackground) ??
      candidates.find(({ snapshot }) => snapshot?.termination)
    );
  }

  private terminateRun(run: Run, message: Message): void {
    for (const client of run.clients) client.onLost(run, message);
    void this.runs.stop(run);
  }
}
