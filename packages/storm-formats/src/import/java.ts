import { applyPatch, stripImportMetadata } from "@tuplescope/topology";
import { isSecretName } from "../flux/placeholders";
import { parseJavaTopologies } from "../java/read";
import { shortenSymbols } from "../java/symbols";
import { getNodeLocation, getSimpleName } from "../java/syntax";
import { addSamples } from "../java-samples";
import { convertToDesign } from "../parsed-topology/to-design";
import { createEncodingNotes } from "./encoding-notes";
import type { ImportOptions, ImportResult, SourceFile } from "./model";

export function importJava(files: SourceFile[], options: ImportOptions): ImportResult {
  const topologies = parseJavaTopologies(files, options.properties ?? new Map());
  const { topology, draft, interpreter, placeholders } = topologies[(options.topology ?? 1) - 1] ?? topologies[0]!;
  topology.notes.push(...createEncodingNotes(placeholders, options));
  const { design, notes } = convertToDesign(shortenSymbols(addSamples(interpreter, draft, topology), draft.symbols));
  const properties = [...interpreter.givenValues.usedNames].flatMap((name) => {
    const text = options.properties?.get(name) ?? options.properties?.get(getSimpleName(name));
    return text === undefined || isSecretName(name) ? [] : { name, text };
  });
  // A design does not hold its Java source, so a refresh needs this record of what the import gave.
  const imported =
    design.imported &&
    applyPatch(design.imported, {
      baseline: JSON.parse(JSON.stringify(stripImportMetadata(design))),
      properties: properties.length > 0 ? properties : undefined,
      topologyNumber: topologies.length > 1 ? options.topology : undefined,
    });
  return {
    design: applyPatch(design, { imported }),
    notes,
    format: "java",
    topologies: topologies.map((candidate) => ({
      name: candidate.topology.name,
      line: getNodeLocation(candidate.draft.startNode).line,
      components: candidate.topology.components.length,
    })),
    placeholders,
    missingValues: placeholders.filter((name) => !interpreter.givenValues.usedNames.has(name)),
    missingIncludes: [],
  };
}
