import { all } from "./all";
import { direct } from "./direct";
import { fields } from "./fields";
import { global } from "./global";
import { localOrShuffle } from "./local-or-shuffle";
import { none } from "./none";
import { partialKey } from "./partial-key";
import { script } from "./script";
import { shuffle } from "./shuffle";

/** Every grouping, by its name in a design file, in menu order. */
export const GROUPINGS = { shuffle, fields, partialKey, global, all, direct, localOrShuffle, none, script };

export type Grouping = keyof typeof GROUPINGS;

/** The grouping to set, where code needs one for a purpose. To classify an edge, test its grouping's traits. */
export const GROUPINGS_BY_ROLE = {
  /** Applies to an edge that specifies no grouping. */
  default: "shuffle",
  even: "shuffle",
  random: "none",
  keyColocating: "fields",
  keySplitting: "partialKey",
  singleTask: "global",
  direct: "direct",
  scripted: "script",
} as const satisfies Record<string, Grouping>;
