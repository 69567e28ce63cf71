import { defineMessages, defineTexts } from "@tuplescope/core";

export const publishingMessages = defineMessages("webPublishing", {
  fileNotStored: 'The data file "{name}" is not stored in this browser. Give it to spout "{id}" again.',
  usePageInstead: "{cause} Save a web page instead, and put that in the iframe.",
});

export const publishingTexts = defineTexts("webPublishingDialog", {
  pageTitle: "Save as a web page",
  pageContent:
    "One file that plays this design in any browser, from disk and with no network. It opens running, and holds the design with its text, scripts and notes.",
  savePage: "Save the page",
  lessonContent: "A lesson is open. Its page plays every step, and students can hand in from it.",
  saveLessonPage: "Save the lesson as a page",
  embedTitle: "Embed in a post or a slide",
  embedContent: "A compact view for an iframe. Its address holds the design with its text, scripts and notes.",
  embedCode: "HTML of the embed",
  copyCode: "Copy the HTML",
  preview: "Preview in a new tab",
  controls: "What readers can change",
  startsFollowing: "Start by following {key}",
  includesData: "{count, plural, one {Include the data file {names}} other {Include the data files {names}}}",
  dataWarning: "The design cannot run without its data. Every reader can extract all of it.",
  includesSource: "Include the imported source, classes and config",
  sourceWarning: "They may hold passwords, and the run does not need them.",
});
