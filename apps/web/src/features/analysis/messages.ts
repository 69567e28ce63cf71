import { defineMessages, defineTexts } from "@tuplescope/core";

export const analysisFeatureMessages = defineMessages("webAnalysis", {
  fixApplied: "Done: {fix}.",
  variantApplied: "Now {title}, on {parallelism}.",
  notRunnable: "The design cannot run yet. {cause}",
  noEdge: "There is no edge to compare.",
  sweepPointLabel:
    "Use {grouping}{merge, select, true { and a merge} other {}} on {count, plural, one {# task} other {# tasks}}",
  /** `change` is a `sweepPointApplied` message. */
  sweepPointCorrected: "{change} That corrects the results. Before: {explanation}",
  sweepPointRefused: "The design was left as it is, because this would change its results. {explanation}",
  sweepPointUnchecked: "This may change the results. {explanation}",
  sweepPointApplied:
    "Now {grouping}{merge, select, true { and a merge} other {}} on {count, plural, one {# task} other {# tasks}}.",
});

export const adviceTabTexts = defineTexts("webAdviceTab", {
  label: "Advice",
  description: "Hot keys, idle tasks and wrong results",
});

export const analysisLabels = defineTexts("webAnalysisLabel", {
  compare: "Compare…",
  compareDescription: "Run other groupings side by side",
  sweep: "Sweep…",
  sweepDescription: "Try these keys on 1 to 128 tasks",
  compareCommand: "Compare groupings…",
  sweepCommand: "Sweep task counts…",
});
