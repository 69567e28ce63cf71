import type { Session } from "@tuplescope/protocol";
import { EngineSession } from "../engine-session";
import type { Platform } from "../platform";
import { serveSession } from "../serve-session";
import { ScriptAnnouncer } from "./script-announcer";
import { type BlobInput, createWorkerChannel, type WorkerRunOptions, type WorkerSupervisorApi } from "./worker-rpc";

/** Each read is a synchronous round trip to the browser process, so chunks are larger than on disk. */
const CHUNK_BYTES = 1 << 20;

/** Available only in workers, so the DOM's type library omits it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Schedules through a message port, because nested timers are delayed by 4 ms, and by more in a background tab. */
function createTaskScheduler(): Platform<BlobInput>["scheduleTask"] {
  const { port1, port2 } = new MessageChannel();
  const callbacks = new Map<number, () => void>();
  let lastTaskId = 0;
  port1.onmessage = ({ data: taskId }) => {
    const callback = callbacks.get(taskId);
    callbacks.delete(taskId);
    callback?.();
  };
  return (callback) => {
    const taskId = ++lastTaskId;
    callbacks.set(taskId, callback);
    port2.postMessage(taskId);
    return () => void callbacks.delete(taskId);
  };
}

function createPlatform(createAnnouncer: () => ScriptAnnouncer): Platform<BlobInput> {
  const fileReader = new FileReaderSync();
  return {
    readFileChunk: ({ blob }, offset) =>
      new Uint8Array(fileReader.readAsArrayBuffer(blob.slice(offset, offset + CHUNK_BYTES))),
    getFileSize: ({ blob }) => blob.size,
    scheduleTask: createTaskScheduler(),
    prepareSandbox() {
      // A worker cannot set its time zone. QuickJS derives local time from this method alone.
      Date.prototype.getTimezoneOffset = () => 0;
      const announcer = createAnnouncer();
      return { createCallMonitor: (scriptId) => announcer.createCallMonitor(scriptId) };
    },
  };
}

/** Serves one session to a `WorkerRunClient`. Call it synchronously from the entry module of a dedicated worker. */
export function serveSessionInWorker(): void {
  const supervisor = serveSession<WorkerRunOptions, WorkerSupervisorApi>(createWorkerChannel(self), {
    startSession(options, publishSnapshot): Promise<Session> {
      const createAnnouncer = () =>
        new ScriptAnnouncer(supervisor.announceScriptCall.asEvent, options.suspectCallNumber);
      return EngineSession.start(options, publishSnapshot, createPlatform(createAnnouncer));
    },
  });
}
