import { defineTexts } from "@tuplescope/core";

/** Separate from the feature's other texts, which are not in the first page load. */
export const lessonCommandTexts = defineTexts("webLesson.commands", { lessons: "Lessons…" });
