export { parseNimbusGrouping } from "./grouping-spellings";
export type { ParsedComponent, ParsedConfig, ParsedEdge } from "./model";
export { MODELLED_KEYS } from "./settings";
export { CONFIG_KEYS } from "./storm-names";
export { convertToDesign } from "./to-design";
