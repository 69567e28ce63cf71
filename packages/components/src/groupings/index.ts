import { GROUPINGS, type Grouping } from "./definitions";

export * from "./definition";
export * from "./definitions";
export * from "./grouper";
export { computePartialKeyCandidates, computePartialKeySeed, PartialKeyGrouper } from "./partial-key-grouper";

export const GROUPING_NAMES = Object.keys(GROUPINGS) as Grouping[];
