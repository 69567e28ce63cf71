import { once } from "node:events";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { coreMessages, getErrorMessage, InputError, type Message } from "@tuplescope/core";
import { RECORDING_LIMITS } from "@tuplescope/recording";
import { findRecordingFiles, type RecordingFile, readRecordingFile, Watch } from "@tuplescope/storm-runtime/watch";
import type { InstallPaths } from "../../app";
import { INTERRUPTED_EXIT_CODE, listenForInterrupt } from "../commands/interrupt";
import { withFileContext } from "../input/files";
import { validateGateOptions } from "../options/gates";
import { printNote, printWarning } from "../output/terminal";
import { chooseTopology } from "./choose-topology";
import { serveWatch } from "./designer";
import { messages } from "./messages";
import type { WatchOptions } from "./options";
import { writeOutputFiles } from "./output-files";
import { checkMaxSkew, printReport } from "./report";

async function listFiles(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const paths = await findRecordingFiles(path);
  if (paths.length === 0) throw new InputError(messages.noRecordings());
  return paths;
}

/** A damaged file is skipped with a warning, because the other workers' counts are still true. */
async function readRecordingFiles(operands: readonly string[]) {
  const pathLists = await Promise.all(operands.map((path) => withFileContext(path, () => listFiles(path))));
  const paths = [...new Map(pathLists.flat().map((path) => [resolve(path), path])).values()];
  if (paths.length > RECORDING_LIMITS.fileCount)
    throw new InputError(messages.tooManyRecordings({ count: paths.length, maxCount: RECORDING_LIMITS.fileCount }));
  const files: RecordingFile[] = [];
  const warnings: Message[] = [];
  let totalLength = 0;
  for (const path of paths) {
    try {
      files.push(await readRecordingFile(path, path, (length) => (totalLength += length)));
    } catch (error) {
      warnings.push(
        error instanceof InputError
          ? error.detail
          : coreMessages.atLocation({ location: path, cause: getErrorMessage(error) }),
      );
    }
    if (totalLength > RECORDING_LIMITS.totalBytes)
      throw new InputError(messages.recordingsTooLarge({ maxMb: RECORDING_LIMITS.totalBytes / 1e6 }));
  }
  if (files.length === 0) throw new InputError(warnings[0]!);
  return { files, warnings };
}

async function openRecordings(operands: readonly string[], { topology: name }: WatchOptions): Promise<Watch> {
  const { files, warnings } = await readRecordingFiles(operands);
  const watch = new Watch(name);
  watch.warnings.push(...warnings);
  // The page opens on the first topology, which should be the latest.
  watch.addFiles(files.sort((a, b) => b.recording.startedAtMs - a.recording.startedAtMs));
  watch.terminate({ reason: "complete" });
  if (watch.topologies.length > 0) return watch;
  const names = [...new Set(files.map(({ recording }) => recording.topology.name))];
  throw new InputError(messages.unknownTopology({ name: name!, names: { anyOf: names } }));
}

/** Returns the exit code. Recordings open in the designer unless an option asks for a report or a file. */
export async function watchRecordings(
  operands: readonly string[],
  options: WatchOptions,
  installPaths: InstallPaths,
): Promise<number> {
  const watch = await openRecordings(operands, options);
  for (const warning of watch.getStatus().warnings) printWarning(warning);
  const { requested: signal } = listenForInterrupt();
  if (!(options.seconds || options.json || options.maxSkew || options.design || options.record)) {
    await using _ = await serveWatch(watch, installPaths, options.port);
    if (!signal.aborted) await once(signal, "abort");
    return 0;
  }

  const name = await chooseTopology(
    watch.topologies.map((topology) => topology.name),
    signal,
  );
  if (name === undefined) return INTERRUPTED_EXIT_CODE;
  const watched = watch.findTopology(name)!;
  const otherIds = watch.topologies.flatMap((other) => (other !== watched && other.name === name ? other.id : []));
  if (otherIds.length > 0) printNote(messages.otherTopologies({ name: watched.id, names: { anyOf: otherIds } }));
  validateGateOptions(options, watched.run.topology);
  if (options.maxSkew && watched.run.merged.firstTupleAtMs === undefined)
    throw new InputError(messages.noRecordedTuple());
  await printReport(watched, options);
  await writeOutputFiles([watched], options);
  return checkMaxSkew(watched, options) ? 0 : 1;
}
