import { defineTexts } from "@tuplescope/core";

export const classroomTexts = defineTexts("webClassroom", {
  classroomTitle: "Classroom",
  classroomCommand: "Classroom…",
  presenterViewCommand: "Presenter view, in large type",
});
