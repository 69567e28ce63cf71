import { defineMessages } from "@tuplescope/core";

export const designMessages = defineMessages("webDesign", {
  editRejected: "That change was not made. {cause}",
});
