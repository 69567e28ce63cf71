import type { Lesson } from "./lessons/schema";

type EditRules = Extract<Lesson["steps"][number], { type: "challenge" }>["allow"];

/** Allows the merge that the advice offers for the bolt "count", which also makes that bolt emit on ticks. */
export const MERGE_EDIT_RULES: EditRules = {
  edges: "any",
  add: ["merge"],
  components: [{ id: "count", settings: ["config", "tickSecs"] }],
};
