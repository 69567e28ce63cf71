import { formatLesson, type Lesson } from "@tuplescope/lessons/lessons";
import { downloadFile } from "../../ui/platform/transfer";

export function saveLessonFile(lesson: Lesson): void {
  downloadFile(`${lesson.id}.lesson.json`, formatLesson(lesson), "application/json");
}
