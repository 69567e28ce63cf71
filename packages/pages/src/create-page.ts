import { InputError } from "@tuplescope/core";
import { getDataFileRecord } from "@tuplescope/data";
import { LESSONS } from "@tuplescope/lessons/course";
import { formatLesson, type Lesson } from "@tuplescope/lessons/lessons";
import {
  type Design,
  findProblems,
  formatDesign,
  getSettings,
  resolveTopology,
  stripImportMetadata,
  stripRecordedKeys,
} from "@tuplescope/topology";
import { validateViewOptions } from "./controls";
import { listDesignExtensions, listLessonExtensions } from "./extensions";
import {
  type DesignContent,
  getPartPath,
  type LessonContent,
  MAIN_TRANSLATION_SUFFIX,
  type PlayerName,
  type ViewOptions,
} from "./format";
import { formatHtml } from "./html";
import { pageMessages } from "./messages";

export const MAX_PAGE_DATA_BYTES = 20_000_000;

export interface PageOptions {
  locale: string;
  /** Returns the text of the built file at `path`, which is relative to the web root. */
  readPart(path: string): Promise<string>;
}

export interface DesignPageOptions extends PageOptions, ViewOptions {
  /** Keeps the imported source, classes and config in the design. */
  includesSource: boolean;
  includesRecordedKeys?: boolean;
  /** The data files that the author has chosen to include, by spout id. */
  dataFiles: ReadonlyMap<string, Blob>;
}

function readScripts(player: PlayerName, extensions: string[], { locale, readPart }: PageOptions): Promise<string[]> {
  const translationName = extensions.length > 0 ? locale : locale + MAIN_TRANSLATION_SUFFIX;
  // "main" starts the player, so it is last.
  const partNames = [...(locale === "en" ? [] : [translationName]), ...extensions, "main"];
  return Promise.all(partNames.map((partName) => readPart(getPartPath(player, partName))));
}

/** @throws InputError if `design` has an error, which a reader could not fix, or `viewOptions` are invalid for it. */
export function validatePublication(design: Design, viewOptions: ViewOptions): void {
  const problem = findProblems(resolveTopology(design)).find(({ severity }) => severity === "error");
  if (problem) throw new InputError(pageMessages.invalidDesign({ cause: problem.message }));
  validateViewOptions(design, viewOptions);
}

async function encodeDataFiles(design: Design, dataFiles: ReadonlyMap<string, Blob>): Promise<[string, string][]> {
  for (const spout of design.components) {
    const record = getDataFileRecord(spout);
    if (record && !dataFiles.has(spout.id))
      throw new InputError(pageMessages.missingDataFile({ id: spout.id, fileName: record.name }));
  }
  const byteCount = dataFiles.values().reduce((sum, { size }) => sum + size, 0);
  if (byteCount > MAX_PAGE_DATA_BYTES) {
    const sizes = { sizeMb: Math.ceil(byteCount / 1e6), maxMb: MAX_PAGE_DATA_BYTES / 1e6 };
    throw new InputError(pageMessages.dataTooLarge(sizes));
  }
  return Promise.all(
    [...dataFiles].map(async ([spoutId, blob]) => [spoutId, new Uint8Array(await blob.arrayBuffer()).toBase64()]),
  );
}

/**
 * Returns an HTML document that plays `design` and makes no request.
 *
 * @throws InputError if `validatePublication` does, or if a data file is missing or they exceed `MAX_PAGE_DATA_BYTES`.
 */
export async function createDesignPage(design: Design, options: DesignPageOptions): Promise<string> {
  const { controls, followedKey, includesSource, dataFiles, locale } = options;
  validatePublication(design, options);
  const sharedDesign = options.includesRecordedKeys ? design : stripRecordedKeys(design);
  const content: DesignContent = {
    design: formatDesign(includesSource ? sharedDesign : stripImportMetadata(sharedDesign)),
    dataFiles: await encodeDataFiles(design, dataFiles),
    controls,
    followedKey,
  };
  const scripts = await readScripts("design", listDesignExtensions(design), options);
  return formatHtml({ title: getSettings(design).name, locale, content, scripts });
}

/** Returns an HTML document that plays `lesson` and makes no request. */
export async function createLessonPage(lesson: Lesson, options: PageOptions): Promise<string> {
  const content: LessonContent = LESSONS.includes(lesson)
    ? { builtInLessonId: lesson.id }
    : { lesson: formatLesson(lesson) };
  const scripts = await readScripts("lesson", listLessonExtensions(lesson), options);
  return formatHtml({ title: lesson.title, locale: options.locale, content, scripts });
}
