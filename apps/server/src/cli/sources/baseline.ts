import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { InputError } from "@tuplescope/core";
import { acceptsDataFile, attachDataFile, getDataFileRecord, getDeclaredFields, getReadMode } from "@tuplescope/data";
import { copyModel, type Design } from "@tuplescope/topology";
import { loadDesign, readDesignUnlessSource } from "./load-design";
import { sourceMessages } from "./messages";
import type { SourceOptions } from "./options";

export type ComparedPaths = [path: string, baselinePath: string];

/** Attaches each data file of `design` to the baseline's spout of the same id, so that both read the same rows. */
function shareDataFiles(baseline: Design, design: Design): Design {
  return design.components.reduce((boundBaseline, spout) => {
    const record = getDataFileRecord(spout);
    if (!record) return boundBaseline;
    const baselineSpout = boundBaseline.components.find(({ id }) => id === spout.id);
    if (!baselineSpout || !acceptsDataFile(baselineSpout))
      throw new InputError(sourceMessages.baselineLacksSpout({ id: spout.id }));
    const readMode = getReadMode(spout);
    return attachDataFile(boundBaseline, baselineSpout, record, getDeclaredFields(readMode), readMode === "lines");
  }, baseline);
}

export interface BaselineSourceOptions extends SourceOptions {
  baselineProperties?: string | undefined;
}

/** The baseline is usually another checkout, whose own copy of the properties file holds its values. */
function findBaselineProperties([path, baselinePath]: ComparedPaths, options: BaselineSourceOptions) {
  const { baselineProperties, properties, source } = options;
  if (baselineProperties !== undefined || properties === undefined) return baselineProperties;
  const mainPaths = [path, ...(source ?? [])].toReversed();
  const copies = mainPaths.map((mainPath) => join(dirname(baselinePath), relative(dirname(mainPath), properties)));
  return copies.find((copy) => existsSync(copy)) ?? properties;
}

/**
 * Loads a design or a source as the baseline of `design`, whose data files are already bound. A source says nothing of
 * costs and keys, so it gets those of `design`.
 */
export async function loadBaseline(
  paths: ComparedPaths,
  design: Design,
  options: BaselineSourceOptions,
): Promise<Design> {
  const [, path] = paths;
  const { sourceEncoding, topology } = options;
  const sourceOptions = { properties: findBaselineProperties(paths, options), sourceEncoding, topology };
  const storedDesign = await readDesignUnlessSource(path, options);
  return shareDataFiles(storedDesign ?? copyModel(await loadDesign(path, sourceOptions), design), design);
}
