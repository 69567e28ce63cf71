import { defineTexts } from "@tuplescope/core";

export const standInTexts = defineTexts("webStandIn", {
  exportAsBuiltIn: "Export as this {type} instead",
  swapFor: "Swap for",
  exportedAs: "Exported as",
  standsInFor: "Stands in for",
  title: "Stand-in",
  swapWithFileHint:
    "Swap it, keeping its edges, field names and data file. For a type that reads no table, such as Script, remove the file first.",
  swapHint: "Swap it, keeping its edges and field names:",
  note: "Stand-in for {className}",
});
