import { coreMessages, formatMessage, getErrorMessage, type Message, type Value } from "@tuplescope/core";
import type { QuickJSHandle } from "quickjs-emscripten-core";
import type { ComponentSetup } from "../api/setup";
import { ComponentError, type Input, type State, type TaskContext } from "../api/task";
import { SCRIPT_LIMITS } from "../scripts/limits";
import { ApiErrorFormatter, type ApiErrorKey, MAX_ERROR_TEXT_LENGTH } from "./api-errors";
import type { CallMonitor, Deadline } from "./deadline";
import type { GuestSetup } from "./guest-api";
import type { HeapGuard } from "./heap-guard";
import { messages } from "./messages";
import { OUTBOX } from "./outbox";
import { OutboxDispatcher } from "./outbox-dispatcher";
import { OutOfMemoryError, type QuickJsRuntime, type Realm } from "./quickjs-runtime";
import { findEndlessLoopLine, type Loop } from "./source-lines";

export const SCRIPT_FILE_NAME = "script.js";
const STACK_LINE_PATTERN = /script\.js:(\d+)/g;
/** Matches code whose behavior may depend on more than its top-level variables. */
const HIDDEN_STATE_PATTERN = /\b(?:Date|performance|random|Weak\w+|Proxy|yield|eval|globalThis|defineProperty)\b|\.#/;
/** Matches serialized state that was truncated by depth, or that contains a function. */
const INCOMPLETE_STATE_PATTERN = /"…"|=>|function|\(\) ?\{/;
/** Matches code that may emit or settle a tuple, directly or by reaching `execute`. */
const RELEASE_PATTERN = /\b(?:emit|ack|fail|execute|eval|Function|globalThis)\b/;
const NO_VALUES: Value[] = [];

const createOutOfMemoryMessage = () => messages.outOfMemory({ limitMb: SCRIPT_LIMITS.memoryMb });
const createOutboxOverflowMessage = () =>
  messages.outboxOverflow({ maxActions: SCRIPT_LIMITS.actionsPerCall, maxValues: SCRIPT_LIMITS.valuesPerCall });

/** The dependencies shared by all instances of one script. */
export interface Script {
  quickJs: QuickJsRuntime;
  deadline: Deadline;
  heapGuard: HeapGuard;
  monitor: CallMonitor | undefined;
  /** The result of `instrumentScript`, as is `loops`. */
  code: string;
  loops: Loop[];
  setup: ComponentSetup;
  isSpout: boolean;
  /** The result of `createBootstrapSource`. */
  bootstrapSource: string;
}

/** One task's instance of a script, in a separate QuickJS context. */
export class ScriptTask {
  private readonly quickJs: QuickJsRuntime;
  private readonly deadline: Deadline;
  private readonly monitor: CallMonitor | undefined;
  private readonly apiErrors = new ApiErrorFormatter();
  private readonly dispatcher: OutboxDispatcher;
  private readonly handles: QuickJSHandle[] = [];
  private realm!: Realm;
  private guestExports!: QuickJSHandle;
  private finishEntryPoint: QuickJSHandle | undefined;

  constructor(
    private readonly script: Script,
    private readonly task: TaskContext,
  ) {
    const { quickJs, deadline, code, isSpout } = script;
    const { id, taskCount, streams, subscribers } = script.setup;
    this.quickJs = quickJs;
    this.deadline = deadline;
    this.monitor = script.monitor;
    this.dispatcher = new OutboxDispatcher(task, streams, script.heapGuard);
    const { taskId, taskIndex, executor, worker } = task;
    const setup = {
      id,
      taskCount,
      streams,
      subscribers,
      isSpout,
      taskId,
      taskIndex,
      executor,
      worker,
      outbox: OUTBOX,
      limits: SCRIPT_LIMITS,
    };
    this.runWithDeadline(() => {
      this.realm = quickJs.createRealm();
      const { context } = this.realm;
      const bootstrap = this.unwrapAndRetain(
        context.evalCode(script.bootstrapSource, "tuplescope", { type: "global" }),
      );
      const json = this.unwrapAndRetain({ value: context.newString(JSON.stringify(setup satisfies GuestSetup)) });
      const seed = this.unwrapAndRetain({ value: context.newNumber(task.random.nextInt(2 ** 32)) });
      const formatError = this.unwrapAndRetain({
        value: context.newFunction("formatError", (key, params) =>
          context.newString(
            this.apiErrors.formatError(context.getString(key) as ApiErrorKey, context.getString(params)),
          ),
        ),
      });
      this.guestExports = this.unwrapAndRetain(
        context.callFunction(bootstrap, context.undefined, quickJs.outbox, json, seed, formatError),
      );
      this.finishEntryPoint = this.unwrapAndRetain({ value: context.getProp(this.guestExports, "finishCall") });
      quickJs.cells[OUTBOX.now] = task.getTimeMs();
      this.unwrapAndRetain(context.evalCode(code, SCRIPT_FILE_NAME, { type: "global" }));
    });
    this.callEntryPoint(this.finishEntryPoint!);
  }

  /** Returns the entry point for the script's function `name`, or undefined if the script does not define it. */
  findEntryPoint(name: string): QuickJSHandle | undefined {
    const handle = this.runWithDeadline(() =>
      this.unwrapAndRetain(this.callGuestExport("createCallbackEntryPoint", name)),
    );
    return this.realm.context.typeof(handle) === "function" ? handle : undefined;
  }

  /** @throws ComponentError that names `signature`, if the script does not define the function `name`. */
  requireEntryPoint(name: string, signature: string): QuickJSHandle {
    const entryPoint = this.findEntryPoint(name);
    if (!entryPoint) throw new ComponentError(messages.missingFunction({ signature }));
    return entryPoint;
  }

  createExecuteEntryPoint(input: Input): QuickJSHandle {
    return this.runWithDeadline(() =>
      this.unwrapAndRetain(this.callGuestExport("createExecuteEntryPoint", JSON.stringify(input))),
    );
  }

  /** Calls `entryPoint` and applies its outbox records. Returns the `outcome` cell. This is the hot path. */
  callEntryPoint(
    entryPoint: QuickJSHandle,
    values: readonly Value[] = NO_VALUES,
    argumentCount = 0,
    sourceTask = 0,
  ): number {
    const { quickJs, deadline } = this;
    let { cells } = quickJs;
    cells[OUTBOX.now] = this.task.getTimeMs();
    cells[OUTBOX.sourceTask] = sourceTask;
    deadline.beginCall(this.monitor);
    let text: string | QuickJSHandle;
    try {
      text = quickJs.callFunction(this.realm, entryPoint, values, argumentCount, OUTBOX.textLength);
      if (typeof text !== "string") throw this.convertGuestError(text);
    } catch (error) {
      throw convertHostError(error);
    } finally {
      deadline.endCall();
    }
    cells = quickJs.cells;
    const outcome = cells[OUTBOX.outcome]!;
    if (outcome === OUTBOX.overflowed) throw new ComponentError(createOutboxOverflowMessage());
    this.dispatcher.dispatchRecords(cells, text);
    return outcome;
  }

  getState(limit = Number.POSITIVE_INFINITY): State {
    let entries: State["entries"];
    try {
      entries = JSON.parse(this.serializeState(limit));
    } catch (error) {
      // A failure to read the state must not terminate the run.
      entries = [["…", formatMessage(messages.stateUnavailable({ cause: getErrorMessage(error) }))]];
    }
    return { entries: entries.slice(0, limit), size: entries.length };
  }

  getStateSnapshot(): { text: string; isComplete: boolean } {
    try {
      const text = this.serializeState(Number.POSITIVE_INFINITY);
      const hasHiddenState =
        HIDDEN_STATE_PATTERN.test(this.script.code) ||
        INCOMPLETE_STATE_PATTERN.test(text) ||
        this.readGuestExport("hasClosureVariable") === "true";
      return { text, isComplete: !hasHiddenState };
    } catch {
      return { text: "", isComplete: false };
    }
  }

  /** False if `emit`, `ack` and `fail` occur only in `execute`, and it creates no function that a tick could call. */
  canReleaseOnTick(): boolean {
    const executeSource = this.readGuestExport("getExecuteSource");
    const executeBody = executeSource.slice(executeSource.indexOf("{"));
    return RELEASE_PATTERN.test(this.script.code.replace(executeSource, "")) || /=>|\bfunction\b/.test(executeBody);
  }

  dispose(): void {
    for (const handle of this.handles) handle.dispose();
    this.realm.context.dispose();
  }

  private serializeState(limit: number): string {
    const identifiers = [...new Set(this.script.code.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu))].join(" ");
    return this.readGuestExport("serializeState", identifiers, limit);
  }

  /** Calls the guest export `name`, and returns its result as a string. */
  private readGuestExport(name: string, ...values: (string | number)[]): string {
    return this.runWithDeadline(() => {
      const result = this.unwrapAndRetain(this.callGuestExport(name, ...values));
      const text = this.handles.pop()!.consume(() => this.realm.context.getString(result));
      if (!text) throw new OutOfMemoryError();
      return text;
    });
  }

  private callGuestExport(name: string, ...values: (string | number)[]) {
    const { context } = this.realm;
    const handles = values.map((value) =>
      typeof value === "string" ? context.newString(value) : context.newNumber(value),
    );
    const result = context
      .getProp(this.guestExports, name)
      .consume((callee) => context.callFunction(callee, context.undefined, handles));
    for (const handle of handles) handle.dispose();
    return result;
  }

  private unwrapAndRetain(
    result: { value: QuickJSHandle; error?: undefined } | { error: QuickJSHandle },
  ): QuickJSHandle {
    if (result.error) throw this.convertGuestError(result.error);
    this.handles.push(result.value);
    return result.value;
  }

  private runWithDeadline<Result>(operation: () => Result): Result {
    this.deadline.beginCall(this.monitor);
    try {
      return operation();
    } catch (error) {
      throw convertHostError(error);
    } finally {
      this.deadline.endCall();
    }
  }

  private convertGuestError(handle: QuickJSHandle): ComponentError {
    const { quickJs, deadline, realm } = this;
    const timedOut = deadline.isExpired;
    const overflowed = quickJs.cells[OUTBOX.outcome] === OUTBOX.overflowed;
    deadline.beginCall(this.monitor);
    const exception = realm.context.dump(handle);
    // Deliver the log lines written before the exception, which may explain it.
    const text =
      this.finishEntryPoint && quickJs.callFunction(realm, this.finishEntryPoint, NO_VALUES, 0, OUTBOX.textLength);
    if (typeof text === "string") this.dispatcher.dispatchRecords(quickJs.cells, text, true);

    const stackLines = [...String(exception?.stack).matchAll(STACK_LINE_PATTERN)].map(([, line]) => Number(line));
    if (timedOut) {
      const line = findEndlessLoopLine(this.script.loops, stackLines) ?? stackLines[0];
      return new ComponentError(messages.callTimeout({ seconds: SCRIPT_LIMITS.secondsPerCall }), line);
    }
    const message = overflowed ? createOutboxOverflowMessage() : this.describeException(exception);
    const isThrownValue = message.code === messages.uncaughtValue.code;
    return new ComponentError(message, isThrownValue ? this.readRecordedLine() : stackLines[0]);
  }

  private readRecordedLine(): number | undefined {
    const { context } = this.realm;
    return context.getProp(this.guestExports, "recordedLine").consume(context.getNumber.bind(context)) || undefined;
  }

  private describeException(exception: unknown): Message {
    const { name = "Error", message = "", stack } = Object(exception);
    // QuickJS's errors have no codes. It throws null if it cannot allocate the error object.
    if (message === "out of memory" || (!stack && this.quickJs.isMemoryLow)) return createOutOfMemoryMessage();
    if (message === "stack overflow") return messages.stackOverflow();
    const truncateText = (text: string) => text.replace(/\s+/g, " ").slice(0, MAX_ERROR_TEXT_LENGTH);
    if (!stack) {
      const value = typeof exception === "object" ? JSON.stringify(exception) : String(exception);
      return messages.uncaughtValue({ value: truncateText(value) });
    }
    return (
      this.apiErrors.findMessage(message) ?? coreMessages.externalText({ text: truncateText(`${name}: ${message}`) })
    );
  }
}

/** Converts a native stack overflow or a failed allocation in QuickJS's C code to a ComponentError. */
function convertHostError(error: unknown): unknown {
  if (error instanceof RangeError && /call stack/.test(error.message))
    return new ComponentError(messages.stackOverflow());
  return error instanceof OutOfMemoryError || error instanceof WebAssembly.RuntimeError
    ? new ComponentError(createOutOfMemoryMessage())
    : error;
}
