import { floorMod } from "@tuplescope/core";
import { z } from "zod";
import { defineSpout } from "../api/definition";
import { componentMessages } from "../api/messages";
import { createIssue, defineSetting } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";

export const numbers = defineSpout({
  type: "numbers",
  label: definitionMessages.numbersLabel(),
  summary: definitionMessages.numbersSummary(),
  icon: "digits",
  config: z
    .strictObject({
      from: defineSetting(z.int32().default(1), { title: settingMessages.numbersFromTitle() }),
      to: defineSetting(z.int32().default(100), { title: settingMessages.numbersToTitle() }),
      modulo: defineSetting(z.int32().min(1).default(2), {
        title: settingMessages.numbersModuloTitle(),
        description: settingMessages.numbersModuloDescription(),
      }),
    })
    .superRefine(({ from, to }, context) => {
      if (from > to) context.addIssue({ ...createIssue(componentMessages.invalidRange({ from, to })), path: ["to"] });
    }),
  getOutputStreams: () => [
    {
      name: DEFAULT_STREAM,
      fields: [
        { name: "flag", type: "int" },
        { name: "num", type: "int" },
      ],
    },
  ],
  isUnbounded: () => false,
  createTaskFactory:
    ({ from, to, modulo }, { taskCount }) =>
    ({ taskIndex, collector }) => {
      let nextNumber = from + taskIndex;
      return {
        nextTuple() {
          if (nextNumber > to) return false;
          collector.emit([floorMod(nextNumber, modulo), nextNumber]);
          nextNumber += taskCount;
          return true;
        },
        saveState: () => ({ nextNumber }),
        restoreState(saved: { nextNumber: number }) {
          nextNumber = saved.nextNumber;
        },
      };
    },
});
