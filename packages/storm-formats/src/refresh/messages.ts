import { defineMessages } from "@tuplescope/core";

const OUTCOME = "the design has {designValue}, and the source now has {sourceValue}, which applies.";

export const refreshMessages = defineMessages("refresh", {
  unrelatedSource: "The source has none of the design's components, so the design was not imported from it.",
  sourceNotStored: "The design does not hold its source. Give the source's files.",
  storedIncludeUsed: "The included file {name} was not given, so the copy in the design was used.",

  componentRemoved: 'Component "{id}" is no longer in the source, so it was removed with its edges and settings.',
  edgeRemoved: "Edge {edge} is no longer in the source, so the design's changes to it were dropped.",
  componentRestored: 'The design removed component "{id}", but the source has changed it, so it was kept.',
  edgeRestored: "The design removed edge {edge}, but the source has changed it, so it was kept.",
  renameDropped: 'The design renamed "{origin}" to "{id}", but the source now has both ids, so the rename was dropped.',
  settingConflict: `Both sides changed the topology's {key}: ${OUTCOME}`,
  componentConflict: `Both sides changed {key} of "{id}": ${OUTCOME}`,
  edgeConflict: `Both sides changed {key} of edge {edge}: ${OUTCOME}`,
  defaultValue: "the default",
});
