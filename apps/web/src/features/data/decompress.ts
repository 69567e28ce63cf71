import { InputError } from "@tuplescope/core";
import { isGzip, stripGzipExtension } from "@tuplescope/data";
import { dataFileMessages } from "./messages";

/** Decompresses concatenated gzip members, as `cat *.gz` writes them. `DecompressionStream` accepts only one. */
async function decompressMembers(file: Blob): Promise<Blob[]> {
  const { Gunzip } = await import("fflate");
  const parts: Blob[] = [];
  let hasFurtherMember = false;
  const gunzip = new Gunzip((bytes) => void parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>])));
  gunzip.onmember = () => {
    hasFurtherMember = true;
  };
  for await (const bytes of file.stream()) gunzip.push(bytes);
  gunzip.push(new Uint8Array(), true);
  // fflate does not verify checksums, so a single member that the browser has rejected stays rejected.
  if (!hasFurtherMember) throw new RangeError("The file has one gzip member.");
  return parts;
}

/**
 * Returns the decompressed content of a gzip file, and any other file unchanged.
 * @throws InputError if the gzip data is invalid.
 */
export async function decompressFile(file: File): Promise<File> {
  if (!isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()))) return file;
  try {
    const parts = await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob().then(
      (blob) => [blob],
      () => decompressMembers(file),
    );
    return new File(parts, stripGzipExtension(file.name));
  } catch (cause) {
    throw new InputError(dataFileMessages.invalidGzip(), { cause });
  }
}
