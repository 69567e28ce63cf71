import { defineMessages } from "@tuplescope/core";

/**
 * The text that the default example counts. A translation may be any short lines, and `frequentWord` must be their most
 * frequent word, in lower case.
 */
export const sampleTextMessages = defineMessages("sampleText", {
  lines: `the storm is the story of the stream
a spout pours the words into the stream
the bolt cuts a line into words
each word is a tuple in the storm
the hash of the word picks the task
the same word finds the same task
no task keeps a map of the words
a busy word makes a busy task
the count of a word lives in one task
the storm rolls on and the stream is never dry
rain on the roof and wind in the wires
is the quiet task a wasted task`,
  frequentWord: "the",
});
