import type { Readable } from "node:stream";

/** Calls `onLine` for each LF-terminated line. Node's readline also splits at U+2028, which JSON allows unescaped. */
export function forEachLine(stream: Readable, onLine: (line: string) => void): void {
  let partialLine = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop()!;
    for (const line of lines) onLine(line);
  });
}
