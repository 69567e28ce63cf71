import { defineMessages } from "@tuplescope/core";

export const pageMessages = defineMessages("pages", {
  unknownControl: 'The design has no control "{name}". Choose {names}.',
  missingDataFile: 'Spout "{id}" reads the data file "{fileName}", which the page would have to include.',
  dataTooLarge:
    "The data files have {sizeMb, number} MB, and a page holds at most {maxMb, number} MB. Use a sample of the data.",
  invalidDesign: "The design cannot run, so it cannot be published. {cause}",
  keyTooLong: "A followed key has at most {maxFieldCount, number} fields of {maxLength, number} characters each.",
  noEmbeddedDesign: "This address holds no design. To make an embed, choose Share → Embed in Tuplescope.",
});
