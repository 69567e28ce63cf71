import { defineMessages } from "./define-messages";

export const coreMessages = defineMessages("core", {
  /** `text` comes from a library, the operating system or a user's script, so it has no translation. */
  externalText: "{text}",
  atLocation: "{location}: {cause}",
  moduleLoadFailed:
    "Part of Tuplescope could not be loaded. Check that its server is still running, then reload the page.",
  unexpectedError: "Tuplescope failed unexpectedly: {cause}",
});
