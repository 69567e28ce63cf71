import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { findDefinition } from "@tuplescope/components";
import type { ReadOptions } from "@tuplescope/components/data-file";
import { coreMessages, type Field, InputError } from "@tuplescope/core";
import {
  acceptsDataFile,
  attachDataFile,
  bindFields,
  getDataFileRecord,
  getReadMode,
  hasNamedColumns,
  hasTableExtension,
  type OfferedFile,
  profileOfferedFile,
  type ReadMode,
  ReadOptionError,
  requireDataFiles,
  respellFields,
  stripGzipExtension,
} from "@tuplescope/data";
import type { DataInput } from "@tuplescope/protocol";
import { type Component, type Design, resolveTopology } from "@tuplescope/topology";
import type { Command } from "commander";
import { readFileChunk, takeFileSnapshot } from "../../node-platform";
import { createProgressLine, printNote } from "../output/terminal";
import { withFileContext } from "./files";
import { inputMessages } from "./messages";
import {
  addOptionHint,
  addReadOptions,
  collectValues,
  parseReadOptions,
  type ReadOptionArguments,
} from "./read-options";
import { resolveDataPath } from "./spool";

export interface InputOptions extends ReadOptionArguments {
  input?: string[];
}

/** Adds the options that bind data files to spouts. */
export function addInputOptions(command: Command): Command {
  const description = "give a spout a text, CSV, TSV or JSON file, gzipped or not, or - for stdin; may be repeated";
  return addReadOptions(command.option("--input <SPOUT=DATAFILE>", description, collectValues));
}

/** Parses `SPOUT=DATAFILE`. Both parts may contain "=", so the longest matching component id is the spout. */
function parseInputArgument(argument: string, { components }: Design): [Component, string] {
  const matchingComponents = components
    .filter(({ id }) => argument.startsWith(`${id}=`))
    .sort((a, b) => b.id.length - a.id.length);
  const [spout] = matchingComponents;
  const path = spout && argument.slice(spout.id.length + 1);
  if (spout && path && acceptsDataFile(spout)) return [spout, path];

  const ids = components.filter(acceptsDataFile).map(({ id }) => `"${id}"`);
  const cause = !/=./.test(argument)
    ? inputMessages.invalidSyntax()
    : spout
      ? inputMessages.fileNotAccepted({ id: spout.id, type: spout.type })
      : inputMessages.unknownSpout({ id: argument.split("=")[0]! });
  const detail = ids.length > 0 ? inputMessages.withSuggestion({ cause, ids: { anyOf: ids } }) : cause;
  throw new InputError(coreMessages.atLocation({ location: `--input ${argument}`, cause: detail }));
}

/** Scans the whole file before the run starts, so that an invalid row is reported early. */
function scanDataFile(file: OfferedFile, spout: Component, readMode: ReadMode) {
  // Without this flag, V8's young generation retains 70 MB of this scan's garbage for the rest of the run.
  setFlagsFromString("--semi-space-growth-factor=1");
  const progress = createProgressLine();
  const readChunk = (offset: number) => {
    progress.show(
      inputMessages.readProgress({ name: file.name, percent: Math.floor((100 * offset) / (file.size || 1)) }),
    );
    return file.read(offset);
  };
  try {
    return bindFields(profileOfferedFile({ ...file, read: readChunk }, readMode, getDataFileRecord(spout)), readMode);
  } catch (error) {
    throw error instanceof ReadOptionError ? new InputError(addOptionHint(error.detail, error.option)) : error;
  } finally {
    progress.clear();
  }
}

/** Prints a note for each bolt, other than `spoutId`, whose fields were named when the file was attached. */
function printKeyBindings(before: Design, after: Design, spoutId: string): void {
  for (const { id, source, stateKeyFields, selectedFields } of resolveTopology(after).components.values()) {
    if (id === spoutId || before.components.includes(source)) continue;
    const fields = (stateKeyFields ?? [selectedFields[0]!.name]).map((name) => `"${name}"`);
    printNote(inputMessages.keyBoundByName({ id, fields }));
  }
}

/** A stand-in without columns reads plain text as lines, so that the first line does not become a header. */
function chooseReadMode(spout: Component, file: OfferedFile): ReadMode {
  const readMode = getReadMode(spout);
  if (!findDefinition(spout.type)!.isStandIn || (readMode !== "lines" && readMode.length > 0)) return readMode;
  if (file.separator !== undefined || file.headerLine !== undefined || hasTableExtension(file.name)) return [];
  return readMode === "lines" || /\.txt$/i.test(file.name) || !hasNamedColumns(file) ? "lines" : [];
}

/** Scans the file at `path`, and returns the design with that file attached to `spoutId`. */
async function bindInput(design: Design, spoutId: string, path: string, options: ReadOptions) {
  const dataPath = await resolveDataPath(path);
  const input = { spout: spoutId, path: dataPath, snapshot: takeFileSnapshot(dataPath) };
  const identity = { name: path === "-" ? "stdin" : stripGzipExtension(basename(path)), size: input.snapshot.size };
  const file = { ...identity, ...options, read: (offset: number) => readFileChunk(input, offset) };
  const spout = design.components.find(({ id }) => id === spoutId)!;
  const readMode = chooseReadMode(spout, file);
  const { fields, readSettings, notes } = scanDataFile(file, spout, readMode);
  for (const note of notes) printNote(coreMessages.atLocation({ location: path, cause: note }));
  const applyFields = (columns: readonly Field[]) =>
    attachDataFile(design, spout, { ...identity, ...readSettings }, columns, readMode === "lines");
  const boundDesign = applyFields(readMode.length === 0 ? respellFields(fields, spout.id, applyFields) : fields);
  printKeyBindings(design, boundDesign, spout.id);
  return { design: boundDesign, input };
}

/** Binds the `--input` files to their spouts. Returns the design, with any inferred columns, and the bindings. */
export async function bindInputs(
  originalDesign: Design,
  options: InputOptions,
): Promise<{ design: Design; inputs: DataInput[] }> {
  const bindings = (options.input ?? []).map((argument) => parseInputArgument(argument, originalDesign));
  const spoutIds = bindings.map(([{ id }]) => id);
  const readOptions = parseReadOptions(options, spoutIds);
  requireDataFiles(
    originalDesign,
    spoutIds.map((spout) => ({ spout })),
    (id) => inputMessages.missingFileRemedy({ id }),
  );

  let design = originalDesign;
  const inputs: DataInput[] = [];
  for (const [{ id }, path] of bindings) {
    if (inputs.some((input) => input.spout === id)) throw new InputError(inputMessages.duplicateSpout({ id }));
    const binding = await withFileContext(path, () => bindInput(design, id, path, readOptions.get(id)!));
    design = binding.design;
    inputs.push(binding.input);
  }
  return { design, inputs };
}
