import type { CallMonitor } from "@tuplescope/components/sandbox";
import { SCRIPT_POLL_INTERVAL_MS } from "../supervisor";
import type { WorkerSupervisorApi } from "./worker-rpc";

/** Maximum number of calls announced in one event loop task. It bounds the cost per time slice, not per tuple. */
const MAX_ANNOUNCEMENTS_PER_TASK = 16;
/** The calls announced around `suspectCallNumber`. State queries also count as calls, so it may be too high. */
const DIAGNOSTIC_WINDOW = { before: 20_000, after: 200_000 };

/**
 * Tells the page which script is about to run. Without shared memory, the page cannot inspect a blocked worker,
 * but it still receives the messages that the worker posted before it blocked.
 */
export class ScriptAnnouncer {
  private callNumber = 0;
  private announcementCount = 0;
  private announcedAtMs = 0;
  private readonly windowStart: number;
  private readonly windowEnd: number;

  constructor(
    private readonly announce: WorkerSupervisorApi["announceScriptCall"],
    suspectCallNumber = Number.POSITIVE_INFINITY,
  ) {
    this.windowStart = suspectCallNumber - DIAGNOSTIC_WINDOW.before;
    this.windowEnd = suspectCallNumber + DIAGNOSTIC_WINDOW.after;
  }

  createCallMonitor(scriptId: string): CallMonitor {
    return {
      beginCall: () => {
        const callNumber = ++this.callNumber;
        if (callNumber >= this.windowStart && callNumber < this.windowEnd) this.restartAnnouncements(scriptId);
        else if (this.announcementCount <= MAX_ANNOUNCEMENTS_PER_TASK) this.announceCall(scriptId);
      },
      endCall() {},
      reportProgress: () => {
        if (performance.now() - this.announcedAtMs > SCRIPT_POLL_INTERVAL_MS) this.restartAnnouncements(scriptId);
      },
    };
  }

  /** Announces the current call even if the task has reached its maximum. */
  private restartAnnouncements(scriptId: string): void {
    this.announcementCount = Math.min(this.announcementCount, 1);
    this.announceCall(scriptId);
  }

  private announceCall(scriptId: string): void {
    if (this.announcementCount++ === 0) queueMicrotask(() => this.announceIdle());
    const { callNumber } = this;
    this.announcedAtMs = performance.now();
    this.announce(this.announcementCount > MAX_ANNOUNCEMENTS_PER_TASK ? { callNumber } : { callNumber, scriptId });
  }

  private announceIdle(): void {
    this.announcementCount = 0;
    this.announce(undefined);
  }
}
