import { defineMessages } from "@tuplescope/core";

export const submissionMessages = defineMessages("submissions", {
  notSubmission: 'The file is not a submission. A student saves one with "Hand in", in the lesson.',
  newerVersion: "The submission was saved by a newer Tuplescope, in submission format {version}.",
  otherLesson: 'The submission is for the lesson "{submittedId}", not for "{id}".',
  otherRevision: 'The submission is for another lesson with the id "{id}": none of its steps is in this one.',
  unmatchedAnswers:
    "{count, plural, one {# answer is} other {# answers are}} for another revision of the lesson, and not graded.",
  unknownChoice: "The guess is choice {choiceNumber}, but the question has {choiceCount} choices.",
  unreadableDesign: "The design cannot be read. {cause}",
  solutionSeen: "The student reports having looked at the lesson's solution.",
  ungradableLesson: "The lesson cannot be graded. {cause}",
});
