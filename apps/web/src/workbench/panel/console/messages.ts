import { defineTexts } from "@tuplescope/core";

export const consoleTexts = defineTexts("webConsole", {
  component: "Console of",
  allLogLines: "All scripts’ log lines",
  thread: "Thread",
  allThreads: "{count, plural, one {# thread} other {All # threads}}",
  byThread: "One column for each thread",
  table: "Console",
  time: "at",
  worker: "worker",
  threadHeader: "thread",
  task: "task",
  content: "tuple or log line",
  threadDetail: "worker {worker}, {count, plural, one {# task} other {# tasks}}",
  oldestFirst: "Oldest first.",
  truncated: "The latest {count, plural, one {# line} other {# lines}}, oldest first.",
  sample: "A sample, oldest first: a fast run records every tuple only while this console is open.",
  moreThreads: "{count, plural, one {# more thread} other {# more threads}} can be chosen in the list.",
  noLines: "No tuple has been executed here yet.",
  noLogLines: "Nothing yet. Call log() in a script.",
  noBolt: "The design has no bolt.",
  emptyThread: "No lines",
});
