import { defineMessages } from "@tuplescope/core";

export const planCommandMessages = defineMessages("cli.plan", {
  invalidHeadroom: "Expected a share from 0 to {max, number}, such as 0.3 or 30%.",
  addPartitions: "Add --add-partitions to plan with as many partitions as the rate needs.",
  notWritten: "{path} was not written, because the plan does not reach the rate.",
  remedies: "What lifts it:",
});
