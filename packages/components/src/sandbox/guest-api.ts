import type { Field } from "@tuplescope/core";
import type { ComponentSetup } from "../api/setup";
import type { Stream } from "../api/streams";
import type { Input, MessageId } from "../api/task";
import type { SCRIPT_LIMITS } from "../scripts/limits";
import type { ApiErrorKey, ApiErrorParams } from "./api-errors";
import type { OUTBOX } from "./outbox";

export interface GuestSetup extends Pick<ComponentSetup, "id" | "taskCount" | "streams" | "subscribers"> {
  isSpout: boolean;
  taskId: number;
  taskIndex: number;
  executor: readonly number[];
  worker: number;
  outbox: typeof OUTBOX;
  limits: typeof SCRIPT_LIMITS;
}

interface GuestEmitOptions {
  stream?: string;
  task?: number;
  id?: MessageId;
  anchors?: object[];
}

type Callback = (...values: unknown[]) => unknown;

/**
 * Installs the script API as globals and returns the host's entry points. This function's source is evaluated inside
 * QuickJS, so it must not reference its enclosing scope.
 */
export function installGuestApi(
  memory: ArrayBuffer,
  setup: GuestSetup,
  formatValue: (value: unknown) => string,
  formatError: (key: ApiErrorKey, paramsJson: string) => string,
) {
  const { outbox, limits, isSpout } = setup;
  const { actionsPerCall, valuesPerCall } = limits;
  const { end: END, textLength: TEXT_LENGTH, outcome: OUTCOME, records: RECORDS, sourceTask: SOURCE_TASK } = outbox;
  const cells = new Float64Array(memory);
  // biome-ignore lint/security/noGlobalEval: this is QuickJS's eval, the only way to read a top-level `let`.
  const evaluate = eval;
  const streams = setup.streams.map((stream, index) => ({
    ...stream,
    index,
    // QuickJS compares strings by character, which is too slow to do for each emitted value.
    slots: stream.fields.map(({ type }) => ({
      type,
      isString: type === "string",
      isInteger: /^(int|long)$/.test(type),
    })),
  }));
  const defaultStream = streams.find(({ name }) => name === "default");
  let writeIndex: number = RECORDS;
  let text = "";
  let actionCount = 0;
  let outcome: number = outbox.returned;
  /** The input tuple being executed, until a handle is allocated for it. */
  let currentTuple: object | undefined;
  /** The input tuple, if it has a handle only because it is an anchor. It is still acked on return. */
  let autoAckTuple: object | undefined;
  const tupleHandles = new WeakMap<object, number>();
  let lastHandle = 0;

  class FailedException extends Error {
    override name = "FailedException";
  }

  function createError<Key extends ApiErrorKey>(key: Key, ...params: ApiErrorParams<Key>): TypeError {
    return new TypeError(formatError(key, JSON.stringify(params[0] ?? {})));
  }

  function throwOutboxOverflow(): never {
    actionCount = actionsPerCall + 1;
    cells[OUTCOME] = outbox.overflowed;
    throw new RangeError(formatError("tooManyEmits", "{}"));
  }

  function writeRecord(recordType: number, value: number, recordText = ""): void {
    cells[writeIndex++] = recordType;
    cells[writeIndex++] = value;
    text += recordText;
  }

  function getStream(name: unknown = "default") {
    const stream = streams.find((candidate) => candidate.name === name);
    if (stream) return stream;
    if (streams.length === 0) throw createError("noStreams", { stream: formatValue(name) });
    const declared = streams.map((candidate) => formatValue(candidate.name));
    throw createError("undeclaredStream", { stream: formatValue(name), declared });
  }

  /** Writes a null, NaN or bigint, which need several cells. Throws a TypeError for any other `value`. */
  function writeTaggedValue(value: unknown, { name, type }: Field): void {
    if (value === null) writeRecord(Number.NaN, outbox.null);
    else if (type === "double" && Number.isNaN(value)) writeRecord(Number.NaN, outbox.nan);
    else if (type === "long" && typeof value === "bigint" && BigInt.asIntN(64, value) === value) {
      writeRecord(Number.NaN, outbox.bigint, `${value}`);
      cells[writeIndex++] = `${value}`.length;
    } else {
      const params = { field: name, value: formatValue(value) };
      const isInteger = Number.isInteger(value);
      if (type === "int" && (isInteger || typeof value === "bigint")) throw createError("intOverflow", params);
      if (type === "long" && isInteger) throw createError("inexactLong", params);
      throw createError("typeMismatch", { ...params, type });
    }
  }

  function getTupleHandle(tuple: object): number {
    if (tuple === currentTuple && currentTuple !== undefined) {
      tupleHandles.set(tuple, ++lastHandle);
      writeRecord(outbox.keep, lastHandle);
      autoAckTuple = currentTuple;
      currentTuple = undefined;
    }
    const handle = tupleHandles.get(tuple);
    if (handle) return handle;
    throw createError("unknownTuple");
  }

  function writeOptions(options: GuestEmitOptions): void {
    const { task, id, anchors } = options;
    const allowedOptions = ["stream", "task", isSpout ? "id" : "anchors"];
    for (const name in options) {
      if (!allowedOptions.includes(name)) throw createError("unknownOption", { option: name, allowed: allowedOptions });
    }
    if ("task" in options) {
      if (!Number.isInteger(task)) throw createError("invalidTask", { value: formatValue(task) });
      writeRecord(outbox.directTask, task!);
    }
    if (typeof id === "number") writeRecord(outbox.numberId, id);
    else if (typeof id === "string") writeRecord(outbox.stringId, id.length, id);
    else if (id !== undefined && id !== null) throw createError("invalidId", { value: formatValue(id) });
    if (anchors === undefined) return;
    writeRecord(outbox.anchors, anchors.length);
    for (const tuple of anchors) cells[writeIndex++] = getTupleHandle(tuple);
  }

  function throwArityError(values: unknown, { name, fields }: Stream): never {
    const fieldNames = fields.map((field) => field.name).join(", ");
    throw createError("wrongValueCount", { stream: name, fields: fieldNames, values: formatValue(values) });
  }

  function emit(values: unknown[], options?: GuestEmitOptions): void {
    if (options !== undefined && (typeof options !== "object" || !Array.isArray(options.anchors ?? []))) {
      throw createError("invalidOptions", { options: "{ stream, task, id, anchors: [tuples] }" });
    }
    const stream = (options === undefined && defaultStream) || getStream(options?.stream);
    const { slots: fieldTypes } = stream;
    const fieldCount = fieldTypes.length;
    if (typeof values !== "object" || values?.length !== fieldCount) throwArityError(values, stream);
    if (++actionCount > actionsPerCall || writeIndex > valuesPerCall) throwOutboxOverflow();
    if (options?.anchors) for (const tuple of options.anchors) getTupleHandle(tuple);
    const startIndex = writeIndex;
    const previousText = text;
    try {
      if (options !== undefined) writeOptions(options);
      cells[writeIndex++] = stream.index;
      for (let i = 0; i < fieldCount; i++) {
        const value = values[i];
        const fieldType = fieldTypes[i]!;
        if (fieldType.isString && typeof value === "string") {
          cells[writeIndex++] = value.length;
          text += value;
        } else if (fieldType.isInteger && typeof value === "number" && (value | 0) === value) {
          cells[writeIndex++] = value | 0;
        } else if (
          fieldType.type === "double"
            ? typeof value === "number" && !Number.isNaN(value)
            : fieldType.type === "long"
              ? Number.isSafeInteger(value)
              : fieldType.type === "boolean" && typeof value === "boolean"
        ) {
          cells[writeIndex++] = value as number;
        } else writeTaggedValue(value, stream.fields[i]!);
      }
    } catch (error) {
      // The script may catch the error and continue, so roll back the partial record.
      writeIndex = startIndex;
      text = previousText;
      throw error;
    }
  }

  function keep(tuple: object): object {
    getTupleHandle(tuple);
    if (tuple === autoAckTuple) autoAckTuple = undefined;
    return tuple;
  }

  function completeTuple(tuple: object, recordType: number): void {
    writeRecord(recordType, getTupleHandle(keep(tuple)));
    if (writeIndex > valuesPerCall) throwOutboxOverflow();
  }

  function log(...values: unknown[]): void {
    if (++actionCount > actionsPerCall || writeIndex > valuesPerCall) throwOutboxOverflow();
    const line = values.map((value) => (typeof value === "string" ? value : formatValue(value))).join(" ");
    writeRecord(outbox.log, Math.min(line.length, 1000), line.slice(0, 1000));
  }

  function getTargetTaskIds(stream?: string, component?: string): number[] {
    const subscribers = setup.subscribers[getStream(stream).index]!;
    return subscribers.flatMap((subscriber) =>
      component === undefined || subscriber.component === component ? subscriber.taskIds : [],
    );
  }

  /** Ends a call: writes the outbox header, resets the write state and returns the outbox's text. */
  function finishCall(): string {
    const outputText = text;
    cells[END] = writeIndex;
    cells[TEXT_LENGTH] = outputText.length;
    if (actionCount <= actionsPerCall) cells[OUTCOME] = outcome;
    writeIndex = RECORDS;
    text = "";
    actionCount = outcome = 0;
    return outputText;
  }

  function recordOutcome(result: unknown): void {
    if (result === false) outcome = outbox.returnedFalse;
    else if (result instanceof Promise) throw createError("asyncFunction");
    else if (typeof result === "object" && /Generator]$/.test(Object.prototype.toString.call(result)))
      throw createError("generatorFunction");
  }

  function callBolt(callback: Callback, tuple?: object, source?: object): string {
    currentTuple = tuple;
    try {
      const result = callback(tuple, source);
      if (result !== undefined) recordOutcome(result);
      if (autoAckTuple !== undefined) completeTuple(autoAckTuple, outbox.ack);
    } catch (error) {
      if (!(error instanceof FailedException)) throw error;
      if (autoAckTuple !== undefined) completeTuple(autoAckTuple, outbox.fail);
      outcome = outbox.failedInput;
    }
    return finishCall();
  }

  Object.assign(globalThis, {
    emit,
    log,
    console: { log, info: log, warn: log, error: log, debug: log },
    FailedException,
    context: {
      component: setup.id,
      taskId: setup.taskId,
      taskIndex: setup.taskIndex,
      taskCount: setup.taskCount,
      executor: setup.executor,
      worker: setup.worker,
      targets: getTargetTaskIds,
    },
    ...(!isSpout && {
      keep,
      ack: (tuple: object) => completeTuple(tuple, outbox.ack),
      fail: (tuple: object) => completeTuple(tuple, outbox.fail),
    }),
  });

  const findGlobalFunction = (name: string): Callback | undefined =>
    evaluate(`typeof ${name} === "function" ? ${name} : void 0`);
  return {
    emit,
    createError,
    findGlobalFunction,
    finishCall,
    /** Returns the entry point for the script's function `name`, or undefined if the script does not define it. */
    createCallbackEntryPoint(name: string) {
      const callback = findGlobalFunction(name);
      if (!callback || !isSpout) return callback && (() => callBolt(callback));
      return (id: unknown) => {
        recordOutcome(callback(id));
        return finishCall();
      };
    },
    /** Returns the entry point for `execute` on one input. It builds the tuple from its arguments in one literal. */
    createExecuteEntryPoint({ component, stream, fields }: Input, execute = findGlobalFunction("execute")) {
      const createSource = (task: number) => Object.freeze({ component, stream, task });
      const formatPropertyKey = (name: string) => (name === "__proto__" ? '["__proto__"]' : JSON.stringify(name));
      const tupleLiteral = `{${fields.map(({ name }, i) => `${formatPropertyKey(name)}: v${i}`)}}`;
      // Without `| 0`, QuickJS would convert the double to a string to use it as a property key.
      const taskIdExpression = `cells[${SOURCE_TASK}] | 0`;
      return evaluate(
        `(call, execute, cells, createSource, sources) => (${fields.map((_, i) => `v${i}`)}) =>
          call(execute, ${tupleLiteral}, sources[${taskIdExpression}] ??= createSource(${taskIdExpression}))`,
      )(callBolt, execute, cells, createSource, {});
    },
  };
}
