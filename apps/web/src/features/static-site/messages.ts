import { defineMessages } from "@tuplescope/core";

export const staticSiteMessages = defineMessages("webStaticSite", {
  updateReady: "A new version of Tuplescope is ready. It starts after you close all of this site's tabs.",
});
