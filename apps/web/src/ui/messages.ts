import { defineTexts } from "@tuplescope/core";

export const uiTexts = defineTexts("webUi", {
  copyLink: "Copy link",
  copied: "Copied",
  emptyState: "Nothing.",
  omittedEntries: "and {count, number} more",
  nullKey: "(null)",
  emptyKey: "(empty)",
  milliseconds: "{count} ms",
  seconds: "{count} s",
  rate: "{count}/s",
  bytes: "{size} {power, select, 0 {bytes} 1 {kB} 2 {MB} other {GB}}",
});
