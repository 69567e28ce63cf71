import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("sockets", {
  rateLimited: "Too many messages: the limit is {maxPerSecond, number} a second.",
  unknownRequest: "That request is not allowed.",
  invalidRequest: 'Request "{name}" is invalid. {cause}',
  stoppedElsewhere: "The run was stopped in another tab.",
});
