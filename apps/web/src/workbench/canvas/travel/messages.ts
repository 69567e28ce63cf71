import { defineTexts } from "@tuplescope/core";

export const travelTexts = defineTexts("webTravel", {
  queued: "{count} queued",
  failed: "{count} failed",
  timedOut: "{count} timed out",
  replayed: "{count} replayed",
  lost: "{count} lost",
  failedMark: "failed",
  timedOutMark: "timed out",
  sample: "Showing about 1 tuple in {count}",
});
