import { defineMessages } from "@tuplescope/core";

export const propertiesMessages = defineMessages("properties", {
  invalidFile: "The properties file could not be parsed: {cause}",
});
