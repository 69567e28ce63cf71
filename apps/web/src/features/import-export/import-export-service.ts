import { type ExportValues, exportFlux, exportJava } from "@tuplescope/storm-formats/export";
import { type ImportOptions, importTopology, type SourceFile } from "@tuplescope/storm-formats/import";
import { createPatch, formatDiff } from "@tuplescope/storm-formats/patch";
import { refreshDesign } from "@tuplescope/storm-formats/refresh";
import type { Design } from "@tuplescope/topology";
import { getSettings } from "@tuplescope/topology";
import { serveFunctions } from "../../state/workers/rpc";

export type ExportFormat = "flux" | "java";

function exportDesign(design: Design, format: ExportFormat, values: ExportValues): { fileName: string; text: string } {
  if (format === "flux") return { fileName: `${getSettings(design).name}.yaml`, text: exportFlux(design, values) };
  const { className, source } = exportJava(design, values);
  return { fileName: `${className}.java`, text: source };
}

async function exportPatch(design: Design, files: SourceFile[], options: ImportOptions, propertiesFile?: SourceFile) {
  const refreshed = await refreshDesign(design, files, options);
  const { edits, manualChanges } = await createPatch(refreshed, propertiesFile);
  const diffs = edits.map((edit) => formatDiff(edit));
  return {
    fileName: `${getSettings(design).name}.patch`,
    text: diffs.map(({ text }) => text).join(""),
    content: new Blob(diffs.map(({ bytes }) => bytes)),
    warnings: [...refreshed.conflicts, ...manualChanges],
  };
}

const functions = { importTopology, refreshDesign, exportDesign, exportPatch };

export type ImportExportFunctions = typeof functions;

export default (port: MessagePort) => serveFunctions(port, functions);
