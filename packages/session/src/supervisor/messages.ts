import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("supervisor", {
  unreadableDesign: "The design cannot be read. {cause}",
  stopped: "The run was stopped.",
  unresponsive: "The run did not respond for {seconds, number} seconds, and was terminated.",
  stuckScript:
    'One call of script "{component}" ran for more than {seconds, number} seconds, so the run was terminated. Is there an endless loop?',
  unidentifiedStuckScript:
    "One call of script {candidates} ran for more than {seconds, number} seconds, so the run was terminated. Is there an endless loop?",
  slowScript: 'The calls of script "{component}" became so slow that the run stopped responding, and was terminated.',
});
