import { access, constants, copyFile, mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { WatchedTopology } from "@tuplescope/storm-runtime/watch";
import { formatDesign } from "@tuplescope/topology";
import { withFileContext } from "../input/files";
import type { WatchOptions } from "./options";

/** Checks the paths of `--record` and `--design`, so that a mistake in one does not cost a whole run. */
export async function prepareOutputFiles({ record, design }: WatchOptions): Promise<void> {
  if (record !== undefined) await withFileContext(record, () => mkdir(record, { recursive: true }));
  for (const directory of [record, design && dirname(design)])
    if (directory) await withFileContext(directory, () => access(directory, constants.W_OK));
}

/** Saves the recordings of all `topologies`, and the measured model of the first. */
export async function writeOutputFiles(topologies: readonly WatchedTopology[], options: WatchOptions): Promise<void> {
  const { record, design } = options;
  if (record !== undefined) {
    for (const path of topologies.flatMap(({ paths }) => paths))
      await withFileContext(record, () => copyFile(path, join(record, basename(path))));
  }
  if (design !== undefined)
    await withFileContext(design, () => writeFile(design, formatDesign(topologies[0]!.query({ type: "model" }))));
}
