import { InputError } from "@tuplescope/core";
import { LIMITS } from "../design/limits";
import { serializationMessages as messages } from "./messages";

/** Compresses `text` with deflate and encodes it as base64url, for use in a URL fragment. */
export async function encodeLinkPayload(text: string): Promise<string> {
  const compressedStream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(compressedStream).arrayBuffer());
  return bytes.toBase64({ alphabet: "base64url", omitPadding: true });
}

/**
 * Returns undefined as soon as the text exceeds `maxBytes`, because deflate can expand by a factor of 1000.
 * @throws If `bytes` is malformed or truncated.
 */
export async function decompressText(bytes: Uint8Array<ArrayBuffer>, format: "deflate" | "gzip", maxBytes: number) {
  let byteCount = 0;
  const sizeLimiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      byteCount += chunk.length;
      if (byteCount > maxBytes) controller.terminate();
      else controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format)).pipeThrough(sizeLimiter);
  const text = await new Response(stream).text();
  return byteCount > maxBytes ? undefined : text;
}

/**
 * Inverse of `encodeLinkPayload`.
 * @throws InputError if `payload` is malformed, truncated or expands beyond `LIMITS.fileBytes`.
 */
export async function decodeLinkPayload(payload: string): Promise<string> {
  let text: string | undefined;
  try {
    // Either alphabet is accepted, with or without padding.
    const bytes = Uint8Array.fromBase64(payload.replaceAll("-", "+").replaceAll("_", "/"));
    text = await decompressText(bytes, "deflate", LIMITS.fileBytes);
  } catch {
    throw new InputError(messages.damagedLink());
  }
  if (text === undefined) throw new InputError(messages.linkTooLarge({ maxMb: LIMITS.fileBytes / 1e6 }));
  return text;
}
