import { defineMessages, defineTexts } from "@tuplescope/core";

export const roomChangeMessages = defineMessages("webRoomChange", {
  sharingAndPracticeEnded: "The presenter has stopped sharing, which also ends the class’s own runs.",
  sharingEnded: "The presenter has stopped sharing.",
  practiceEnded: "The presenter has ended the class’s own runs.",
  practiceAllowed: "The presenter now lets you run your own copy.",
});

export const linkCheckMessages = defineMessages("webLinkCheck", {
  linkExpired:
    "The room has a new link, and this one no longer works. Scan the code on the presenter’s screen again, or ask for the current link.",
});

export const histogramTexts = defineTexts("webVoteHistogram", {
  caption: "{count, plural, one {How # student voted} other {How # students voted}}",
  whatHappened: "What the run did",
});

export const slideTexts = defineTexts("webSlide", {
  goalValue: "{goal} (now **{value}**)",
});
