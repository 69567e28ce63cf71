import { defineMessages } from "@tuplescope/core";

export const dataFileMessages = defineMessages("dataFile", {
  missingFile: 'The component "{id}" needs its data file, {fileName}. {remedy}',
  notSent: "The file was not sent with the request.",
});
