import { totalmem } from "node:os";

/** Resource limits of one student run. They are documented in docs/classroom.md. */
export const STUDENT_RUN_LIMITS = {
  memoryMb: 192,
  /** Delay after each 20 ms time slice, which limits the run to 20% of one core. */
  sliceDelayMs: 80,
  maxTuples: 100_000,
  maxDesignBytes: 250_000,
  maxComponents: 30,
  maxEdges: 60,
  maxTasks: 256,
  maxScripts: 2,
} as const;

export interface RoomLimits {
  maxRuns: number;
  /** Maximum runs per IP address, which is the only identifier of a student. */
  maxRunsPerStudent: number;
}

/** `maxRuns` is the number that fit in half of the machine's memory. A comparison adds four runs to a student's one. */
export const DEFAULT_ROOM_LIMITS: RoomLimits = {
  maxRuns: Math.min(100, Math.floor(totalmem() / 2 / (STUDENT_RUN_LIMITS.memoryMb * 2 ** 20))),
  maxRunsPerStudent: 5,
};

export const MAX_CONNECTIONS = 1000;

/** Limits on votes and reports of solved challenges. They are documented in docs/classroom.md. */
export const POLL_LIMITS = {
  /** Per connection. */
  maxAnswersPerSecond: 10,
  /** Per step. */
  maxStudents: 2 * MAX_CONNECTIONS,
  /** Above this count, the oldest step's answers are evicted. */
  maxSteps: 200,
} as const;
