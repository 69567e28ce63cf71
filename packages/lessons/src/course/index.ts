import type { Lesson } from "../lessons/schema";
import { fewestCoresLesson } from "./capacity";
import { GROUPING_LESSONS } from "./groupings";
import { KEY_LESSONS } from "./keys";
import { chapterTexts } from "./messages";
import { RUNTIME_LESSONS } from "./runtime";
import { scriptGroupingLesson } from "./script-grouping";
import { SKEW_LESSONS } from "./skew";
import { partitionsLesson } from "./topics";

/**
 * The built-in lessons, in the language that is active when this module is evaluated. Only their prose is translated:
 * designs and grading rules determine the step keys, which must be equal in all languages.
 */
export const COURSE: { title: string; lessons: Lesson[] }[] = [
  { title: chapterTexts.keys(), lessons: KEY_LESSONS },
  { title: chapterTexts.groupings(), lessons: GROUPING_LESSONS },
  { title: chapterTexts.skew(), lessons: [...SKEW_LESSONS, scriptGroupingLesson] },
  { title: chapterTexts.runtime(), lessons: [...RUNTIME_LESSONS, partitionsLesson, fewestCoresLesson] },
];

export const LESSONS: Lesson[] = COURSE.flatMap(({ lessons }) => lessons);
