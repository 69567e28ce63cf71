import { defineMessages } from "@tuplescope/core";

export const javaSampleMessages = defineMessages("javaSample", {
  finiteSample:
    'Each task of "{id}" emits {count, plural, one {the # tuple} other {the # tuples}} that its nextTuple shows, with values for {fields}.',
  repeatedSample:
    'Each task of "{id}" repeats {count, plural, one {# tuple} other {# tuples}} that its nextTuple shows, with values for {fields}.',
  runsAsSplit: 'The bolt "{id}" cuts its text into words, so a Split runs in its place.',
});
