import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("topicLog", {
  sourceChanged:
    "The topic's lagging records could not be read again, because its source changed during the run. Run it on a file that does not change.",
});
