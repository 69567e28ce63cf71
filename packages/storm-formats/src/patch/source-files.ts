import { InputError } from "@tuplescope/core";
import type { ImportOptions, SourceFile } from "../import";
import { parseProperties, setProperty } from "../properties";
import { patchMessages } from "./messages";

/** The files of a topology at one step of a patch. */
export interface Sources {
  files: SourceFile[];
  propertiesFile: SourceFile | undefined;
  options: ImportOptions;
}

export interface SourceEdit {
  sources: Sources;
  /** How many values in the source take what was edited. */
  useCount: number;
}

export function replaceFileText(sources: Sources, file: SourceFile, text: string): Sources {
  return { ...sources, files: sources.files.map((candidate) => (candidate === file ? { ...file, text } : candidate)) };
}

/** @throws InputError unless the properties file gives `name` its present value. */
export function replaceProperty(sources: Sources, name: string, value: string): Sources {
  const { propertiesFile, options } = sources;
  const previousValue = propertiesFile && parseProperties(propertiesFile.text).get(name);
  if (previousValue === undefined || previousValue !== options.properties?.get(name))
    throw new InputError(patchMessages.propertyNotGiven({ name }));
  const text = setProperty(propertiesFile!.text, name, value);
  const properties = new Map(options.properties).set(name, parseProperties(text).get(name)!);
  return { ...sources, propertiesFile: { ...propertiesFile!, text }, options: { ...options, properties } };
}
