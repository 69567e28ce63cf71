export { requiresNode, runsInNode } from "./export-model";
export { exportFlux, listFluxIncludes } from "./flux";
export { exportJava } from "./java";
export type { ExportValues } from "./value-requests";
