import { stat } from "node:fs/promises";
import { detectDocumentKind, getKindByExtension } from "@tuplescope/lessons";
import { LESSONS } from "@tuplescope/lessons/course";
import { type Lesson, parseLesson } from "@tuplescope/lessons/lessons";
import { readTextFile, withFileContext } from "../input/files";

const isRegularFile = async (path: string) => !!(await stat(path).catch(() => undefined))?.isFile();

/** Reads only a regular file, because a pipe could not be read again by the parser of its kind. */
export async function isLessonFile(path: string): Promise<boolean> {
  const kind = getKindByExtension(path);
  if (kind || !(await isRegularFile(path))) return kind === "lesson";
  // An unreadable file is left to the design loader, which takes an encoding and reports errors.
  return detectDocumentKind(await readTextFile(path).catch(() => "")) === "lesson";
}

/** Reads the lesson file at `pathOrId` or, if there is none, returns the built-in lesson with that id. */
export async function readLesson(pathOrId: string): Promise<Lesson> {
  const builtInLesson = LESSONS.find(({ id }) => id === pathOrId);
  if (builtInLesson && !(await isRegularFile(pathOrId))) return builtInLesson;
  const text = await readTextFile(pathOrId);
  return withFileContext(pathOrId, () => parseLesson(text));
}
