import type { Message } from "@tuplescope/core";
import type { Example } from "./example";
import { GROUPING_EXAMPLES } from "./groupings";
import { topicMessages } from "./messages";
import { ACK_PITFALLS } from "./pitfalls-acks";
import { KEY_PITFALLS } from "./pitfalls-keys";
import { PARALLELISM_PITFALLS } from "./pitfalls-parallelism";
import { SCENARIOS } from "./scenarios";
import { SCRIPT_GROUPING_EXAMPLES } from "./script-groupings";
import { SKEW_EXAMPLES } from "./skew";

export { matchesSearch } from "./search";

/** The examples, by topic. */
export const EXAMPLE_GROUPS: { title: Message; examples: Example[] }[] = [
  { title: topicMessages.groupings(), examples: GROUPING_EXAMPLES },
  { title: topicMessages.classics(), examples: SCENARIOS },
  { title: topicMessages.keys(), examples: KEY_PITFALLS },
  { title: topicMessages.parallelism(), examples: PARALLELISM_PITFALLS },
  { title: topicMessages.acks(), examples: ACK_PITFALLS },
  { title: topicMessages.skew(), examples: SKEW_EXAMPLES },
  { title: topicMessages.scriptGroupings(), examples: SCRIPT_GROUPING_EXAMPLES },
];
