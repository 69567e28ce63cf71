import type { FieldType } from "@tuplescope/core";
import type { Input } from "../api/task";
import type { GuestSetup, installGuestApi } from "./guest-api";

type Tuple = Record<string, unknown>;

export interface GuestGroupingSetup {
  input: Input;
  functionName: string;
  scriptFileName: string;
  recordReturnName: string;
}

/**
 * Replaces a component's globals with those of a grouping. Each chosen task index is emitted as a tuple of one value.
 * This function's source is evaluated inside QuickJS, so it must not reference its enclosing scope.
 */
export function installGuestGrouping(
  { input, functionName, scriptFileName, recordReturnName }: GuestGroupingSetup,
  { emit, createError, findGlobalFunction, createExecuteEntryPoint }: ReturnType<typeof installGuestApi>,
  { subscribers }: GuestSetup,
  formatValue: (value: unknown) => string,
) {
  const { taskIds } = subscribers[0]![0]!;
  const indexesByTaskId = new Map<unknown, number[]>(taskIds.map((taskId, index) => [taskId, [index]]));
  const typesByField = new Map(input.fields.map(({ name, type }) => [name, type]));
  const doubleBits = new DataView(new ArrayBuffer(8));
  let returnLine = 0;

  /** Duplicates `hashValue`, because a call to the host would cost ten times as much. */
  function hashCode(value: unknown, type?: FieldType): number {
    let hash = 0;
    if (typeof value === "string") {
      if (type === "object") return Number.parseInt(value.slice(-8), 16) | 0;
      for (let i = 0; i < value.length; i++) hash = (hash * 31 + value.charCodeAt(i)) | 0;
      return hash;
    }
    if (typeof value === "number") {
      // `Array.prototype.map` passes an index as `type`, which is ignored.
      if (type !== "double" && Number.isSafeInteger(value))
        return type !== "long" && (value | 0) === value ? value | 0 : Math.floor(value / 2 ** 32) ^ value;
      if (Number.isNaN(value)) return 0x7ff80000;
      doubleBits.setFloat64(0, value);
      return doubleBits.getInt32(0) ^ doubleBits.getInt32(4);
    }
    if (typeof value === "bigint") return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
    if (typeof value === "boolean") return value ? 1231 : 1237;
    if (Array.isArray(value)) return value.reduce((listHash, item) => (listHash * 31 + hashCode(item)) | 0, 1);
    if (value === null) return 0;
    throw createError("unhashableValue", { value: formatValue(value) });
  }

  function hashFields(tuple: Tuple, ...names: string[]): number {
    if (typeof tuple !== "object" || names.length === 0) throw createError("invalidHashArguments");
    let hash = 1;
    for (let i = 0; i < names.length; i++) {
      const type = typesByField.get(names[i]!);
      if (!type) {
        const declared = input.fields.map(({ name }) => formatValue(name));
        throw createError("unknownField", { field: formatValue(names[i]), declared });
      }
      hash = (hash * 31 + hashCode(tuple[names[i]!], type)) | 0;
    }
    return hash;
  }

  const floorMod = (value: number, divisor: number) => ((value % divisor) + divisor) % divisor;

  for (const name of ["emit", "keep", "ack", "fail", "context", "FailedException"])
    Reflect.deleteProperty(globalThis, name);
  Object.assign(globalThis, { hashCode, hashFields, floorMod });
  Object.defineProperty(globalThis, recordReturnName, {
    value(line: number, result: unknown) {
      returnLine = line;
      return result;
    },
  });

  /** `formatValue` writes a Set or a typed array as an array, so the class name precedes it. */
  function formatResult(result: unknown): string {
    const text = formatValue(result);
    return text.startsWith("[") ? `${result?.constructor?.name} ${text}` : text;
  }

  function createEntryPoint() {
    const chooseTasks = findGlobalFunction(functionName)!;
    // The function has returned, so the error gets a stack with the line of its `return`, or else of its declaration.
    const locateError = (error: Error) =>
      Object.assign(error, { stack: `${scriptFileName}:${returnLine || Reflect.get(chooseTasks, "lineNumber")}` });
    const emitTarget = (taskId: unknown) => {
      const index = indexesByTaskId.get(taskId);
      if (index) return emit(index);
      const range = { first: `${taskIds[0]}`, last: `${taskIds.at(-1)}` };
      throw locateError(createError("notTarget", { value: formatValue(taskId), ...range }));
    };
    return createExecuteEntryPoint(input, (tuple, source) => {
      returnLine = 0;
      // The script gets a copy, which it may sort.
      const result = chooseTasks(tuple, taskIds.slice(), source);
      if (Array.isArray(result)) for (let i = 0; i < result.length; i++) emitTarget(result[i]);
      else if (typeof result === "number") emitTarget(result);
      else if (result instanceof Promise) throw locateError(createError("asyncFunction"));
      else throw locateError(createError("invalidTargets", { value: formatResult(result) }));
    });
  }

  return { createExecuteEntryPoint: createEntryPoint };
}
