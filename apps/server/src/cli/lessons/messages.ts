import { defineMessages } from "@tuplescope/core";

export const lessonCliMessages = defineMessages("cli.lessons", {
  runTimeout: "The run did not end within {seconds, plural, one {# second} other {# seconds}}. See --timeout.",
  notRegularFile: "The path is not a regular file.",
  gradingProgress: "Graded {doneCount, number} of {count, plural, one {# submission} other {# submissions}}.",
  filesRejected:
    "{rejectedCount, number} of {count, plural, one {# file} other {# files}} could not be graded. The notes column has the reason.",
});
