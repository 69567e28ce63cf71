import { defineMessages } from "@tuplescope/core";

export const countMessages = defineMessages("webCount", {
  executors: "{count, plural, one {# executor} other {# executors}}",
  tasks: "{count, plural, one {# task} other {# tasks}}",
  tuples: "{count, plural, one {# tuple} other {# tuples}}",
  workers: "{count, plural, one {# worker} other {# workers}}",
});
