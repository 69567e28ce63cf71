import { defineTexts } from "@tuplescope/core";

export const notificationTexts = defineTexts("webNotifications", {
  region: "Notices",
  dismiss: "Dismiss",
  undo: "Undo",
});
