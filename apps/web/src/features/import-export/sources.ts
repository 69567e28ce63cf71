import { InputError } from "@tuplescope/core";
import { decodeText } from "@tuplescope/data";
import type { ImportOptions, SourceFile } from "@tuplescope/storm-formats/import";
import { decodeProperties, parseProperties } from "@tuplescope/storm-formats/properties";
import { LIMITS } from "@tuplescope/topology";
import { importExportMessages, importTexts } from "./messages";
import { getImportExportWorker } from "./worker";

/** The user's inputs for one import. */
export interface ImportSources {
  text: string;
  files: SourceFile[];
  /** Values for placeholders and unresolved expressions, typed or read from a properties file. */
  values: ReadonlyMap<string, string>;
  /** The last properties file that was added, which a patch edits. */
  propertiesFile?: SourceFile | undefined;
  topology?: number | undefined;
}

export const EMPTY_SOURCES: ImportSources = { text: "", files: [], values: new Map() };

/**
 * Returns `sources` with `addedFiles`. A file replaces an existing one with the same name, and a `.properties` file
 * supplies placeholder values.
 *
 * @throws If a file exceeds `LIMITS.fileBytes`.
 */
export async function addSourceFiles(sources: ImportSources, addedFiles: File[]): Promise<ImportSources> {
  let { files, values, propertiesFile } = sources;
  for (const file of addedFiles) {
    if (file.size > LIMITS.fileBytes)
      throw new InputError(importExportMessages.fileTooLarge({ maxMb: LIMITS.fileBytes / 1e6 }));
    const [name, bytes] = [file.name, new Uint8Array(await file.arrayBuffer())];
    if (/\.properties$/i.test(name)) {
      propertiesFile = { name, text: decodeProperties(bytes) };
      values = new Map([...values, ...parseProperties(propertiesFile.text)]);
    } else {
      const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb;
      const index = files.findIndex((sourceFile) => sourceFile.name === name);
      files = files.toSpliced(index < 0 ? files.length : index, 1, { name, text: decodeText(bytes), hasBom });
    }
  }
  return { text: sources.text, files, values, propertiesFile };
}

/** Returns the arguments that an import of `sources` takes. */
export function toImportArguments({ text, files, values, topology }: ImportSources): [SourceFile[], ImportOptions] {
  const sourceFiles = text.trim() ? [{ name: importTexts.pastedText(), text }, ...files] : files;
  return [sourceFiles, { properties: values, topology }];
}

export function parseSources(sources: ImportSources) {
  return getImportExportWorker().call("importTopology", ...toImportArguments(sources));
}
