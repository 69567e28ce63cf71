import { defineTexts } from "@tuplescope/core";

export const exampleTexts = defineTexts("webExamples", {
  title: "Examples",
  search: "Search the examples",
  placeholder: "Search: hot key, timeout, rebalance…",
  topics: "Topics",
  allTopics: "All topics",
  matchCount:
    "{count, plural, =0 {No example matches. Try fewer words, or another topic.} one {# example} other {# examples}}",
});
