import { InputError } from "@tuplescope/core";
import { decompressText, parseWithSchema } from "@tuplescope/topology";
import { checkReferences } from "./check-references";
import { RECORDING_LIMITS } from "./limits";
import { formatMessages as messages } from "./messages";
import { RECORDING_FORMAT, RECORDING_VERSION, recordingSchema, type WorkerRecording } from "./schema";

const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Returns undefined if `bytes` or their content exceed `RECORDING_LIMITS.fileBytes`. */
async function decodeText(bytes: Uint8Array<ArrayBuffer>): Promise<string | undefined> {
  const { fileBytes } = RECORDING_LIMITS;
  if (bytes.length > fileBytes) return undefined;
  if (!isGzip(bytes)) return new TextDecoder().decode(bytes);
  return decompressText(bytes, "gzip", fileBytes).catch((cause) => {
    throw new InputError(messages.damagedGzip(), { cause });
  });
}

function parseVersionedJson(text: string): unknown {
  let json: { format?: unknown; version?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new InputError(messages.notRecording(), { cause });
  }
  if (json?.format !== RECORDING_FORMAT) throw new InputError(messages.notRecording());
  const { version } = json;
  if (typeof version === "number" && version > RECORDING_VERSION)
    throw new InputError(messages.newerVersion({ version, supportedVersion: RECORDING_VERSION }));
  return json;
}

/**
 * Reads one worker's recording, which is untrusted input. `bytes` is JSON, with or without gzip.
 * @param onDecoded Receives the length of the decompressed content, even if it is then refused.
 * @throws InputError that names `fileName` and the cause.
 */
export async function readRecording(
  fileName: string,
  bytes: Uint8Array<ArrayBuffer>,
  onDecoded?: (length: number) => void,
): Promise<WorkerRecording> {
  try {
    const text = await decodeText(bytes);
    onDecoded?.(text?.length ?? RECORDING_LIMITS.fileBytes);
    if (text === undefined) throw new InputError(messages.tooLarge({ maxMb: RECORDING_LIMITS.fileBytes / 1e6 }));
    const recording = { ...parseWithSchema(recordingSchema, parseVersionedJson(text)), fileName };
    checkReferences(recording);
    return recording;
  } catch (error) {
    throw error instanceof InputError ? new InputError(messages.inFile({ fileName, cause: error.detail })) : error;
  }
}
