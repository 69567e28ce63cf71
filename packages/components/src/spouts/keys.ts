import { createZipfSampler } from "@tuplescope/core";
import { z } from "zod";
import { defineSpout } from "../api/definition";
import { defineSetting } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";

export const keys = defineSpout({
  type: "keys",
  label: definitionMessages.keysLabel(),
  summary: definitionMessages.keysSummary(),
  icon: "flame",
  config: z.strictObject({
    keys: defineSetting(z.int().min(1).max(10_000_000).default(100), { title: settingMessages.keysKeysTitle() }),
    skew: defineSetting(z.number().min(0).max(10).default(1), {
      title: settingMessages.keysSkewTitle(),
      description: settingMessages.keysSkewDescription(),
    }),
    count: defineSetting(z.int().min(0).optional(), {
      title: settingMessages.keysCountTitle(),
      placeholder: settingMessages.keysCountPlaceholder(),
    }),
  }),
  getOutputStreams: () => [{ name: DEFAULT_STREAM, fields: [{ name: "key", type: "string" }] }],
  isUnbounded: (config) => config.count === undefined,
  createTaskFactory({ keys, skew, count = Number.POSITIVE_INFINITY }, { taskCount }) {
    const sampleRank = createZipfSampler(keys, skew);
    return ({ taskIndex, collector, random }) => {
      let tupleIndex = taskIndex;
      return {
        nextTuple() {
          if (tupleIndex >= count) return false;
          tupleIndex += taskCount;
          collector.emit([`k${sampleRank(random) + 1}`]);
          return true;
        },
        saveState: () => ({ tupleIndex, random: random.saveState() }),
        restoreState(saved: { tupleIndex: number; random: number }) {
          tupleIndex = saved.tupleIndex;
          random.restoreState(saved.random);
        },
      };
    };
  },
});
