import { defineMessages, defineTexts } from "@tuplescope/core";

export const watchMessages = defineMessages("webWatch", {
  offline:
    "The connection to the presenter’s machine was lost. This page reconnects by itself. If it does not, check your Wi-Fi, or ask for the current link.",
  presenterOffline: "The presenter’s page has lost its connection. This is the last thing that it showed.",
  designEmpty: "The presenter’s design is empty so far.",
  designError: "The presenter’s design cannot run until an error is fixed. {cause}",
  runError: "The presenter’s run has failed. The reason is on their screen.",
  voteFailed: "Your vote was not counted. {cause}",
});

export const watchTexts = defineTexts("webWatchText", {
  running: "Running",
  paused: "Paused",
  ended: "Finished",
  reconnecting: "Reconnecting…",
  tryIt: "Try it yourself",
  waiting: "You are in the room. This page follows the presenter as soon as they share.",
  sharingEnded: "Sharing has ended.",
  inspector: "Inspector",
  lesson: "Lesson",
  voteHint: "Your choice is an anonymous vote.",
  voteCounted: "Your vote is in. You can change it until the answer is shown.",
  filesOmitted:
    "This design reads {names}, which {count, plural, one {stays} other {stay}} on the presenter’s machine. Your copy has the same components, and you type its text or rows into {ids}.",
  openWithoutFiles: "Open a copy without the data",
});
