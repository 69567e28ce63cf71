import { defineMessages } from "@tuplescope/core";

export const topicMessages = defineMessages("topic", {
  unknownKey: 'The topic of "{id}" has the record key "{field}", which the spout does not emit.',
  unknownKeyRemedy: "{fieldCount, plural, =0 {Remove the key.} other {Use {fields}.}}",
  noKeyFix: "Use no record key",
});
