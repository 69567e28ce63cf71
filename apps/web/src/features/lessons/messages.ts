import { defineMessages, defineTexts } from "@tuplescope/core";

export const lessonFeatureMessages = defineMessages("webLesson", {
  draftSaved: "Saved a lesson on this design. Reword it in a text editor, then drop it on the canvas.",
  draftFailed: "No lesson can be made of this design. {cause}",
  reportFailed: "The run's result cannot be read. {cause}",
  fileTooLarge: "The file exceeds the limit of {maxMb} MB for a lesson.",
  unknownLesson: 'There is no lesson called "{id}".',
  submissionSaved: "Saved your submission as a file. Send it to your teacher.",
  progressNotStored: "This browser could not store your progress, so it lasts only until this page is closed.",
});

export const lessonTexts = defineTexts("webLesson.pane", {
  pane: "Lesson",
  question: "Predict",
  challenge: "Challenge",
  close: "Close the lesson",
  steps: "Steps",
  step: "Step {number}",
  nextStep: "Next",
  nextLesson: "Next lesson",
  finish: "Finish",
  allLessons: "All lessons",
  share: "Share it",
  handIn: "Hand in",
  skipToEnd: "Skip to the end",

  prediction: "Your prediction",
  runQuestion: "Run and see",
  restoreAndRun: "Put the design back, and run",
  correctChoice: "What happened",
  guessedChoice: "Your guess",
  correctGuess: "You called it.",
  wrongGuess: "Not this time. Here is why.",

  goals: "Goals",
  goalMet: "Met",
  goalNotMet: "Not met",
  runChallenge: "Run and check",
  addComponent: "Add {label}",
  showHint: "Give me a hint",
  showSolution: "Show me a solution",
  startOver: "Start over",
  solved: "Solved.",
  notSolved: "Not yet. Each change runs it again.",
  solutionShown: "This is the lesson's solution. To finish the challenge, start over and build it yourself.",
});

export const lessonListTexts = defineTexts("webLesson.list", {
  title: "Lessons",
  intro: "Guess first, then run it. Each takes about two minutes.",
  finished: "Finished",
  finishedCount: "{finishedCount, number} of {lessonCount, number} finished.",
  forget: "Forget my progress",
  forgotten: "Your progress is forgotten.",
  undoForget: "Undo forgetting",
  openFile: "Open a lesson file…",
  draft: "Write one on this design",
});

export const shareLessonTexts = defineTexts("webLesson.share", {
  title: "Share this lesson",
  builtInLink: "The link names the lesson, and holds nothing else. Your progress does not travel.",
  customLink:
    "The link holds the whole lesson: its text, its solutions, and its designs with their data and scripts, but no imported config. Your progress does not travel.",
});

export const submissionTexts = defineTexts("webLesson.submission", {
  title: "Hand in your answers",
  name: "Your name",
  firstGuess: "Your first guess: {choice}",
  noGuess: "No guess yet.",
  lateGuess: "No guess: the answer was shown first.",
  noAttempt: "No design yet.",
  latestAttempt: "Your latest design, which has not solved the challenge yet.",
  solved: "Your design, which solved the challenge.",
  solvedAfterSolution: "Your design, which solved the challenge after you had seen the solution.",
  contents: "The file holds your name, these answers, and whether you looked at a solution. Nothing is sent anywhere.",
  save: "Save the submission",
});
