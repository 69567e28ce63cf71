import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("stormRoutes", {
  invalidRequest: 'Storm request "{name}" is invalid. {cause}',
  cancelled: 'Storm request "{name}" was cancelled.',
  tooManyRequests:
    "The server is already handling {maxCount} Storm requests, which is its limit. Try again in a moment.",
  noNimbusAddress: "No cluster is configured. Start tuplescope with --nimbus HOST.",
});
