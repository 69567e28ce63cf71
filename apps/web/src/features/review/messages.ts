import { defineMessages, defineTexts } from "@tuplescope/core";

export const reviewFeatureMessages = defineMessages("webReview", {
  pinned: "Pinned as the baseline. Make your change, and Share → Report compares the two.",
  pinnedUntilReload: "Pinned as the baseline until this page is reloaded, because the browser could not store it.",
  notRunnable: "There is no report, because the design cannot run. {cause}",
  copied: "Copied. Paste it into the pull request.",
  copyRefused: "The browser refused to copy. Save the report instead.",
});

export const reviewTexts = defineTexts("webReviewText", {
  reportCommand: "Report…",
  pinCommand: "Pin as the baseline",
  title: "Report",
  noBaseline: "This describes the design as it is. To report on a change, pin a baseline first and then edit.",
  hasBaseline: "This compares the design with the baseline that you pinned.",
  pin: "Pin this design",
  unpin: "Unpin",
  running: "Running…",
  assumptions: "Assumptions",
  includeKeys: "Name the keys",
  contentNote: "The Markdown also has the graph as a Mermaid diagram, and no config or arguments.",
  save: "Save as a file",
  copy: "Copy Markdown",
});
