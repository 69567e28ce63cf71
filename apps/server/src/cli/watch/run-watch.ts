import type { InstallPaths } from "../../app";
import type { WatchOptions } from "./options";
import { prepareOutputFiles } from "./output-files";
import { parseProgram } from "./target";
import { watchProgram } from "./watch-program";
import { watchRecordings } from "./watch-recordings";

/** Returns the exit code of `tuplescope watch`. */
export async function runWatch(operands: string[], options: WatchOptions, installPaths: InstallPaths): Promise<number> {
  const program = parseProgram(operands, options);
  await prepareOutputFiles(options);
  return program ? watchProgram(program, options, installPaths) : watchRecordings(operands, options, installPaths);
}
