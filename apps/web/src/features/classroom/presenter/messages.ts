import { defineMessages, defineTexts } from "@tuplescope/core";

export const presenterMessages = defineMessages("webPresenter", {
  stopped: "Sharing has stopped.",
  stoppedWithStudentRuns: "Sharing has stopped, and so have the class’s own runs.",
  aborted:
    "{link, select, same {Sharing has stopped. {cause} The class’s link still works.} changed {Sharing has stopped. {cause} The watch link has changed, so give the class the new one.} other {Sharing has stopped. {cause}}}",
  addressExpired: "The server was restarted with a new token. Open the address that it printed, and share again.",
  unconsentedData:
    "{kind, select, file {The class would see rows of {name}.} other {The class would see the text or rows in {name}.}}",
});

export const presenterTexts = defineTexts("webPresenterText", {
  shareAgain: "Share again…",
  leavePresenterView: "Leave the presenter view",
  sharingWith: "Sharing with the class: {watcherCountText}",
  watcherCount:
    "{practiceCount, plural, =0 {{count, number} watching} one {{count, number} watching, including # in their own copy} other {{count, number} watching, including # in their own copies}}",
  offline: "Offline",
  offlineDescription: "The server cannot be reached, so the class sees nothing new.",
});

export const dialogTexts = defineTexts("webClassroomDialog", {
  title: "Classroom",
  presenterView: "Presenter view, in large type",
  loading: "Asking the server",
  noRoom: "To let a class follow you on their phones and laptops, stop Tuplescope and start it with a room:",
  noRoomNote: "You stay at this address, with your designs. Nothing is shared until you say so here.",
  allowPractice: "Let the class run their own copies and lessons",
  practiceLimit: "They run on this machine, in small, slowed processes: up to {maxRuns, number}.",
  practiceUsage: "They run on this machine, in small, slowed processes: {runs, number} of {maxRuns, number}.",
  sharedHeading: "Anyone with the link will get",
  notSharedHeading: "These stay with you",
  recordedKeysWarning:
    "They are real data from your topology. Without them, the class sees the design but not its runs.",
  plainHttp: "A room is plain HTTP, so others on the network could read it too.",
  start: "Start sharing",
  stop: "Stop sharing",
  done: "Done",
  qrCode: "QR code of the watch link",
  watchLink: "Watch link",
  otherAddress: "If the class cannot reach it, try another of this machine's addresses",
});

export const sharedDataTexts = defineTexts("webSharedData", {
  design: "The design on your screen, with its settings and notes, and each design or lesson that you open next.",
  inlineData: "All the text and rows typed into {ids}.",
  scripts: "The code of {ids}.",
  runs: "What your runs show: counts, keys, tuples, results and log lines.",
  fileRows: "Rows of {names}, as they pass through a run.",
  ownImportedSource: "This design's imported source, config and constructor arguments.",
  anyImportedSource: "Any imported source and config.",
  otherData:
    "Your other designs and your files. Sharing stops if you turn to another data file, or open a design with other text or rows.",
  runControl: "Control of your runs.",
});

export const pollTexts = defineTexts("webPoll", {
  voted: "{answerCount, number} of {studentCount, number} voted",
  solved: "{answerCount, number} of {studentCount, number} solved it",
  revealHint: "Press Run to reveal the answer and the votes to the class.",
  noVotes: "Nobody voted.",
  showVotes: "Show the votes",
  hideVotes: "Hide the votes",
  practiceNotAllowed: "To let the class try it, allow their own runs in Share → Classroom.",
});

export const roomLinkTexts = defineTexts("webRoomLink", {
  practiceAllowed: "This is your room’s address. It lets anyone on this network into the room, to run their own copy.",
  practiceNotAllowed:
    "This is your room’s address. It lets anyone on this network into the room. They can run their copy once you allow that in Share → Classroom.",
});
