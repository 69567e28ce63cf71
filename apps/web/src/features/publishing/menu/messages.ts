import { defineTexts } from "@tuplescope/core";

export const publishingCommandTexts = defineTexts("webPublishingCommands", {
  page: "Web page…",
  embed: "Embed…",
});
