import { decodeValue, type EncodedValue, encodeValue, toCell, type Value } from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { defineSetting } from "../api/settings";
import { definitionMessages, settingMessages } from "../texts/messages";

export const collect = defineBolt({
  type: "collect",
  label: definitionMessages.collectLabel(),
  summary: definitionMessages.collectSummary(),
  icon: "inbox",
  config: z.strictObject({
    keep: defineSetting(z.int().min(1).max(10_000).default(20), { title: settingMessages.collectKeepTitle() }),
  }),
  selectInputFields: () => [],
  isPure: true,
  resultComparison: "tupleCount",
  getOutputStreams: () => [],
  createTaskFactory:
    ({ keep: capacity }) =>
    () => {
      let ringBuffer: Value[][] = [];
      let writeIndex = 0;
      return {
        execute(values, input) {
          ringBuffer[writeIndex] = values.slice(0, input.fields.length);
          writeIndex = (writeIndex + 1) % capacity;
        },
        getState() {
          const tuples = [...ringBuffer.slice(writeIndex), ...ringBuffer.slice(0, writeIndex)].map((tuple) =>
            tuple.map(toCell),
          );
          return { entries: [["tuples", tuples]], size: 1 };
        },
        saveState: () => ({ tuples: ringBuffer.map((tuple) => tuple.map(encodeValue)), writeIndex }),
        restoreState(saved: { tuples: EncodedValue[][]; writeIndex: number }) {
          ringBuffer = saved.tuples.map((tuple) => tuple.map(decodeValue));
          writeIndex = saved.writeIndex;
        },
      };
    },
});
