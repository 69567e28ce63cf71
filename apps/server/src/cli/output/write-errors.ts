import { fstatSync, writeFileSync } from "node:fs";
import { outputMessages } from "./messages";
import { printError } from "./terminal";

/** Node writes to a file with one `write` call and ignores a short count, so a disk that fills up would go unnoticed. */
function retryShortWrites(stream: NodeJS.WriteStream & { fd: number }): void {
  if (!fstatSync(stream.fd).isFile()) return;
  stream._write = (chunk, _, callback) => {
    try {
      writeFileSync(stream.fd, chunk);
    } catch (error) {
      return callback(error as Error);
    }
    callback();
  };
}

/** Makes the process exit with code 1 if a write to stdout or stderr fails. EPIPE, as from `head`, is no failure. */
export function failOnWriteErrors(): void {
  for (const stream of [process.stdout, process.stderr]) {
    let firstError: NodeJS.ErrnoException | undefined;
    retryShortWrites(stream);
    stream.on("error", (error) => {
      firstError ??= error;
    });
    process.on("exit", () => {
      // `--help` exits before the "error" event is emitted.
      const error: NodeJS.ErrnoException | null = firstError ?? stream.errored;
      if (!error || error.code === "EPIPE") return;
      if (stream === process.stdout) printError(outputMessages.writeFailed({ reason: error.message }));
      process.exitCode = 1;
    });
  }
}
