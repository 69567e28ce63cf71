import { defineMessages } from "@tuplescope/core";

export const mergeMessages = defineMessages("recordingMerge", {
  differentTopologies:
    'The recordings "{firstFile}" and "{secondFile}" are of different submissions, {firstId} and {secondId}. Open the files of one.',
  differentComponents:
    'The recordings "{firstFile}" and "{secondFile}" disagree about the components or tasks of the topology {id}.',
  probeErrors:
    'The probe caught {errorCount, plural, one {# error} other {# errors}} while it recorded "{fileName}", such as a write to a full disk. The log of that worker has the cause.',
});
