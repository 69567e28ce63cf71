import variant from "@jitl/quickjs-singlefile-mjs-release-sync";
import type { Value } from "@tuplescope/core";
import {
  type EitherFFI,
  type EitherModule,
  type JSContextPointer,
  type JSValueConstPointer,
  type JSValuePointer,
  Lifetime,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSRuntime,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { SCRIPT_LIMITS } from "../scripts/limits";

const PAGES_PER_MB = 16;
/** Includes capacity for one more record after `valuesPerCall` is exceeded. */
const OUTBOX_BYTES = 8 * (SCRIPT_LIMITS.valuesPerCall + SCRIPT_LIMITS.pendingTuplesPerTask + 10_000);
const MAX_ARGUMENTS = 65_535;
const SCRATCH_BYTES = 1 << 16;
/**
 * QuickJS's stack limit. It counts only the stack in WebAssembly memory, and a recursive call uses up to 5 times as
 * many bytes of the host's native stack, depending on V8's compiler tier. A native overflow cannot be caught by the
 * script and has no line, so 5 × this limit must fit in the smallest host stack: about 500 KB, in a Web Worker.
 */
const MAX_STACK_BYTES = 96 * 1024;
/** Matches the characters that a UTF-8 C string cannot encode: NUL and lone surrogates. */
const INVALID_C_STRING_CHARACTER = /[\0\p{Cs}]/u;

/** Strings shorter than these lengths are faster to encode or decode in a loop than through the platform's API. */
const MIN_ENCODER_LENGTH = 64;
const MIN_DECODER_LENGTH = 13;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A QuickJS context and its raw pointer, for FFI calls on the hot path. */
export interface Realm {
  context: QuickJSContext;
  pointer: JSContextPointer;
}

export class OutOfMemoryError extends Error {}

/** Returns the number of UTF-8 continuation bytes that follow `leadByte`. */
const countContinuationBytes = (leadByte: number) =>
  leadByte < 0x80 ? 0 : leadByte < 0xe0 ? 1 : leadByte < 0xf0 ? 2 : 3;

/**
 * A QuickJS instance in a WebAssembly memory of bounded size. Tuples are passed directly through the C FFI, because
 * the library's handles cost several times as much as running a small script.
 */
export class QuickJsRuntime {
  readonly runtime: QuickJSRuntime;
  /** The outbox as a guest ArrayBuffer. */
  readonly outbox: QuickJSHandle;
  private readonly ffi: EitherFFI;
  private readonly module: EitherModule;
  private readonly baseRealm: Realm;
  private readonly parsers: { json: QuickJSHandle; bigint: QuickJSHandle };
  private readonly outboxAddress: number;
  private readonly argumentsAddress: number;
  private readonly scratchAddress: number;
  private readonly undefinedPointer: JSValueConstPointer;
  private bytes = new Uint8Array(0);
  private scratchBytes = new Uint8Array(0);
  private pointers = new Int32Array(0);
  private outboxCells = new Float64Array(0);

  static async create(): Promise<QuickJsRuntime> {
    const memory = new WebAssembly.Memory({
      initial: 16 * PAGES_PER_MB,
      maximum: (SCRIPT_LIMITS.memoryMb + 32) * PAGES_PER_MB,
    });
    return new QuickJsRuntime(
      await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: memory })),
      memory,
    );
  }

  private constructor(
    quickjs: QuickJSWASMModule,
    private readonly memory: WebAssembly.Memory,
  ) {
    this.ffi = quickjs.getFFI();
    this.module = (quickjs as unknown as { module: EitherModule }).module;
    this.runtime = quickjs.newRuntime({ maxStackSizeBytes: MAX_STACK_BYTES });
    this.baseRealm = this.createRealm();
    const { context, pointer } = this.baseRealm;
    const getBuiltIn = (name: string) => context.unwrapResult(context.evalCode(name));
    this.parsers = { json: getBuiltIn("JSON.parse"), bigint: getBuiltIn("BigInt") };
    this.undefinedPointer = this.ffi.QTS_GetUndefined();
    this.outboxAddress = this.allocate(OUTBOX_BYTES);
    this.argumentsAddress = this.allocate(4 * (MAX_ARGUMENTS + 1));
    this.scratchAddress = this.allocate(SCRATCH_BYTES);
    this.outbox = new Lifetime(
      this.ffi.QTS_NewArrayBuffer(pointer, this.outboxAddress as never, OUTBOX_BYTES),
    ) as never;
  }

  get cells(): Float64Array {
    this.refreshViews();
    return this.outboxCells;
  }

  get isMemoryLow(): boolean {
    return this.memory.buffer.byteLength > (SCRIPT_LIMITS.memoryMb / 2) * 2 ** 20;
  }

  createRealm(): Realm {
    const context = this.runtime.newContext();
    return { context, pointer: (context as unknown as { ctx: Lifetime<JSContextPointer> }).ctx.value };
  }

  /**
   * Calls `callee` with the first `argumentCount` of `values`.
   * @param lengthCellIndex The outbox cell in which `callee` stores the length of the string that it returns.
   * @returns That string, or a handle to the exception that `callee` threw.
   */
  callFunction(
    { pointer }: Realm,
    callee: QuickJSHandle,
    values: readonly Value[],
    argumentCount: number,
    lengthCellIndex: number,
  ): string | QuickJSHandle {
    const { ffi } = this;
    const firstPointerIndex = this.argumentsAddress >> 2;
    for (let i = 0; i < argumentCount; i++) {
      const value = this.createValue(pointer, values[i] as Value);
      this.refreshViews();
      this.pointers[firstPointerIndex + i] = value;
    }
    const result = ffi.QTS_Call(
      pointer,
      callee.value,
      this.undefinedPointer,
      argumentCount,
      this.argumentsAddress as never,
    );
    const exception = ffi.QTS_ResolveException(pointer, result);
    this.refreshViews();
    for (let i = 0; i < argumentCount; i++)
      ffi.QTS_FreeValuePointer(pointer, this.pointers[firstPointerIndex + i] as JSValuePointer);
    const length = this.outboxCells[lengthCellIndex]!;
    const text = exception || length === 0 ? "" : this.readString(pointer, result, length);
    ffi.QTS_FreeValuePointer(pointer, result);
    return exception ? (new Lifetime(exception) as never) : text;
  }

  /** Recreates the typed array views after memory growth has detached their buffer. */
  private refreshViews(): void {
    if (this.pointers.length > 0) return;
    const { buffer } = this.memory;
    this.bytes = new Uint8Array(buffer);
    this.scratchBytes = new Uint8Array(buffer, this.scratchAddress, SCRATCH_BYTES);
    this.pointers = new Int32Array(buffer);
    this.outboxCells = new Float64Array(buffer, this.outboxAddress, OUTBOX_BYTES / 8);
  }

  private allocate(size: number): number {
    const address = this.module._malloc(size);
    if (!address) throw new OutOfMemoryError();
    return address;
  }

  private createValue(realm: JSContextPointer, value: Value): JSValuePointer {
    const { ffi } = this;
    if (typeof value === "string") return this.createString(realm, value);
    if (typeof value === "number") return ffi.QTS_NewFloat64(realm, value);
    if (typeof value === "bigint") return this.callParser(realm, this.parsers.bigint, String(value));
    return ffi.QTS_DupValuePointer(
      realm,
      value === null ? ffi.QTS_GetNull() : value ? ffi.QTS_GetTrue() : ffi.QTS_GetFalse(),
    );
  }

  private createString(realm: JSContextPointer, text: string): JSValuePointer {
    this.refreshViews();
    const { bytes, scratchAddress } = this;
    let copiedCount = 0;
    for (; copiedCount < text.length && text.length < MIN_ENCODER_LENGTH; copiedCount++) {
      const charCode = text.charCodeAt(copiedCount);
      if (charCode === 0 || charCode > 127) break;
      bytes[scratchAddress + copiedCount] = charCode;
    }
    if (copiedCount === text.length) {
      bytes[scratchAddress + copiedCount] = 0;
      return this.ffi.QTS_NewString(realm, scratchAddress as never);
    }
    if (INVALID_C_STRING_CHARACTER.test(text)) return this.callParser(realm, this.parsers.json, JSON.stringify(text));
    if (3 * text.length < SCRATCH_BYTES) {
      bytes[scratchAddress + encoder.encodeInto(text, this.scratchBytes).written] = 0;
      return this.ffi.QTS_NewString(realm, scratchAddress as never);
    }
    const encoded = encoder.encode(text);
    const address = this.allocate(encoded.length + 1);
    this.refreshViews();
    this.bytes.set(encoded, address);
    this.bytes[address + encoded.length] = 0;
    const value = this.ffi.QTS_NewString(realm, address as never);
    this.module._free(address as never);
    return value;
  }

  private callParser(realm: JSContextPointer, parser: QuickJSHandle, text: string): JSValuePointer {
    const source = this.createString(realm, text);
    const address = this.argumentsAddress + 4 * MAX_ARGUMENTS;
    this.refreshViews();
    this.pointers[address >> 2] = source;
    const value = this.ffi.QTS_Call(realm, parser.value, this.undefinedPointer, 1, address as never);
    this.ffi.QTS_FreeValuePointer(realm, source);
    return value;
  }

  /** Decodes `length` UTF-16 code units. Preserves NUL and lone surrogates, which the library's decoder does not. */
  private readString(realm: JSContextPointer, value: JSValuePointer, length: number): string {
    const start = this.ffi.QTS_GetString(realm, value);
    if (!start) throw new OutOfMemoryError();
    this.refreshViews();
    const { bytes } = this;
    let text = "";
    let address: number = start;
    if (length >= MIN_DECODER_LENGTH) {
      // `decoder` reads up to the first lone surrogate, which is usually the whole string.
      for (
        let codeUnitCount = 0;
        codeUnitCount < length && !(bytes[address] === 0xed && bytes[address + 1]! >= 0xa0);
      ) {
        const continuationByteCount = countContinuationBytes(bytes[address]!);
        address += 1 + continuationByteCount;
        codeUnitCount += continuationByteCount < 3 ? 1 : 2;
      }
      text = decoder.decode(bytes.subarray(start, address));
    }
    while (text.length < length) {
      const leadByte = bytes[address++]!;
      const continuationByteCount = countContinuationBytes(leadByte);
      let codePoint = continuationByteCount === 0 ? leadByte : leadByte & (0x3f >> continuationByteCount);
      for (let i = 0; i < continuationByteCount; i++) codePoint = (codePoint << 6) | (bytes[address++]! & 0x3f);
      text += continuationByteCount < 3 ? String.fromCharCode(codePoint) : String.fromCodePoint(codePoint);
    }
    this.ffi.QTS_FreeCString(realm, start);
    return text;
  }
}
