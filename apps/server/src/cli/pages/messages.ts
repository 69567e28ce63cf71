import { defineMessages } from "@tuplescope/core";

export const pageCommandMessages = defineMessages("cli.pages", {
  needsHtmlFormat: "{option} applies only to --format html.",
  notForLesson: "{option} applies to a design, and this is a lesson.",
  dataNotIncluded:
    "A page holds the data files that it plays, and every reader can extract them. Add --include-data to publish them.",
  unknownLanguage: 'There is no translation "{locale}". Choose {locales}.',
  outputExists: "The file exists, and existing files are never overwritten.",
});
