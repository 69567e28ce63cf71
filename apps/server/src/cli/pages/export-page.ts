import { existsSync, openAsBlob } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { InputError } from "@tuplescope/core";
import { LESSONS } from "@tuplescope/lessons/course";
import { createDesignPage, createLessonPage, getPartPath, type PageOptions } from "@tuplescope/pages";
import { bindInputs, type InputOptions } from "../input/data-inputs";
import { withFileContext } from "../input/files";
import { isLessonFile, readLesson } from "../lessons/lesson-files";
import { escapeControlCharacters } from "../output/terminal";
import { loadDesign } from "../sources/load-design";
import type { SourceOptions } from "../sources/options";
import { pageCommandMessages as messages } from "./messages";
import { DESIGN_PAGE_OPTION_NAMES, findGivenFlag, type PageCommandOptions } from "./options";

type Options = PageCommandOptions & InputOptions & SourceOptions & { out?: string };

/** Distinguishes a translation's script from the others of a player. */
const LOCALE_PATTERN = /^[a-z]{2,3}(-\w+)*$/;

async function resolvePageOptions(locale: string, webRoot: URL): Promise<PageOptions> {
  const fileNames = await readdir(new URL(".", new URL(getPartPath("design", "main"), webRoot)));
  const locales = ["en", ...fileNames.map((name) => basename(name, ".js")).filter((name) => LOCALE_PATTERN.test(name))];
  if (!locales.includes(locale))
    throw new InputError(messages.unknownLanguage({ locale, locales: { anyOf: locales } }));
  return { locale, readPart: (path) => readFile(new URL(path, webRoot), "utf8") };
}

async function exportLesson(path: string, options: Options, pageOptions: PageOptions): Promise<string> {
  const option = findGivenFlag(options, [...DESIGN_PAGE_OPTION_NAMES, "input", "set", "derive", "source"]);
  if (option) throw new InputError(messages.notForLesson({ option }));
  return createLessonPage(await readLesson(path), pageOptions);
}

async function exportDesign(path: string, options: Options, pageOptions: PageOptions): Promise<string> {
  if (options.input && !options.includeData) throw new InputError(messages.dataNotIncluded());
  const { design, inputs } = await bindInputs(await loadDesign(path, options), options);
  const dataFiles = await Promise.all(
    inputs.map(async (input) => [input.spout, await openAsBlob(input.path)] as const),
  );
  return withFileContext(path, () =>
    createDesignPage(design, {
      ...pageOptions,
      controls: options.control ?? [],
      followedKey: options.follow,
      includesSource: !!options.includeSource,
      includesRecordedKeys: !!options.includeKeys,
      dataFiles: new Map(dataFiles),
    }),
  );
}

/** Prints the one-file page of a design, a lesson file or a built-in lesson's id, or writes it to `options.out`. */
export async function exportPage(path: string, options: Options, webRoot: URL): Promise<void> {
  const pageOptions = await resolvePageOptions(options.language ?? "en", webRoot);
  const isLesson = existsSync(path) ? await isLessonFile(path) : LESSONS.some(({ id }) => id === path);
  const html = await (isLesson ? exportLesson : exportDesign)(path, options, pageOptions);
  const { out } = options;
  if (out === undefined) return void process.stdout.write(html);
  await withFileContext(out, () => {
    if (existsSync(out)) throw new InputError(messages.outputExists());
    return writeFile(out, html, { flag: "wx" });
  });
  console.log(escapeControlCharacters(`Wrote ${out}. It plays in a browser, with no network.`));
}
