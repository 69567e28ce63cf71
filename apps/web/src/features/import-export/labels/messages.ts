import { defineTexts } from "@tuplescope/core";

/** The labels that the first page load needs. */
export const importExportLabels = defineTexts("webImportExportLabels", {
  supplyKeys: "Give it real keys…",
  import: "Flux or Java topology…",
  refresh: "Refresh from a newer source…",
  exportFlux: "Flux YAML",
  exportJava: "Java code",
  exportPatch: "Patch to the source",
  notImported: "This design was not imported from Flux or Java.",
  notesTab: "Import notes",
});
