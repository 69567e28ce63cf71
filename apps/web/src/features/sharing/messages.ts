import { defineMessages, defineTexts } from "@tuplescope/core";

export const sharingMessages = defineMessages("webSharing", {
  linkTooLong:
    "This is too large for a link: it would take {length, number} characters, and the limit is {maxLength, number}.",
  invalidShareUrl: "Enter a web address with no password, such as https://example.org/tuplescope/, or nothing.",
  sendFileInstead: "{cause} Send the file instead.",
});

export const shareLinkTexts = defineTexts("webShareLink", {
  link: "Link",
  outsideRoom: "For somebody outside the room",
  outsideRoomAddress: "Address outside the room",
  siteAddress: "Opens at",
  siteAddressHelp: "The Tuplescope site that links use. This browser remembers it.",
  loopbackAddressHelp:
    "This address works only on a computer that runs Tuplescope. Enter the address of a published Tuplescope site, and links open anywhere.",
});

export const pictureTexts = defineTexts("webPicture", {
  title: "{name} at {time}",
  cellMeaning: "One cell for each task: {metric}",
});

export const sharingCommandTexts = defineTexts("webSharingCommands", {
  picture: "Canvas as a picture",
  taskCounts: "Task counts as CSV",
  taskResults: "Task results as CSV",
  share: "Share a link…",
  animation: "Animated GIF of the run",
});

export const recordedKeysTexts = defineTexts("webRecordedKeys", {
  include: "Include the recorded keys",
  warning: "They are real data from your topology. Without them, the design runs on made-up keys.",
});

export const shareDialogTexts = defineTexts("webShareDialog", {
  title: "Share this design",
  linkContent:
    "The link holds the design with its text and data, scripts, notes and seed. Whoever opens it gets the same run.",
  omittedSource:
    "Links leave out the imported source, classes and config, which may hold passwords. The file keeps them.",
  saveFile: "Save as a file",
});
