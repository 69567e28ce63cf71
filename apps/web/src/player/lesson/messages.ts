import { defineMessages } from "@tuplescope/core";

export const lessonPageMessages = defineMessages("webLessonPage", {
  extensionOmitted:
    "This page cannot run {extension, select, sandbox {scripts} other {patterns}}, because its lesson uses none. Undo the change, or use the full Tuplescope.",
});
