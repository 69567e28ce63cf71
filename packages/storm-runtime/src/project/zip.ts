import { createReadStream } from "node:fs";
import { Zip, ZipDeflate } from "fflate";
import type { ProjectFile } from "./files";

/** Streams a zip archive with `files` under `rootDirectory`, without loading a whole data file into memory. */
export async function* streamZip(files: ProjectFile[], rootDirectory: string): AsyncGenerator<Uint8Array> {
  const pendingChunks: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    pendingChunks.push(bytes);
  });
  for (const file of files) {
    const entry = new ZipDeflate(`${rootDirectory}/${file.name}`, { level: 1 });
    zip.add(entry);
    for await (const bytes of "text" in file ? [Buffer.from(file.text)] : createReadStream(file.from)) {
      entry.push(bytes);
      yield* pendingChunks.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* pendingChunks;
}
