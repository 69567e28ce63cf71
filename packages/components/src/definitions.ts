import type { Definition } from "./api/definition";
import { collect } from "./bolts/collect";
import { count } from "./bolts/count";
import { extract } from "./bolts/extract";
import { filter } from "./bolts/filter";
import { lookup } from "./bolts/lookup";
import { merge } from "./bolts/merge";
import { route } from "./bolts/route";
import { split } from "./bolts/split";
import { sum } from "./bolts/sum";
import { totals } from "./bolts/totals";
import { script } from "./scripts/script";
import { scriptSpout } from "./scripts/script-spout";
import { keys } from "./spouts/keys";
import { lines } from "./spouts/lines";
import { numbers } from "./spouts/numbers";
import { table } from "./spouts/table";
import { standInBolt } from "./stand-ins/bolt";
import { standInSpout } from "./stand-ins/spout";

/** Every component type, in palette order. */
export const CATALOG: readonly Definition[] = [
  lines,
  keys,
  numbers,
  table,
  split,
  extract,
  count,
  merge,
  totals,
  sum,
  filter,
  lookup,
  route,
  collect,
  scriptSpout,
  script,
  standInSpout,
  standInBolt,
];

/** The component type to create, where code needs one for a purpose. To classify a component, test its traits. */
export const DEFINITIONS_BY_ROLE = {
  textSpout: lines,
  tableSpout: table,
  scriptSpout,
  splitBolt: split,
  mergeBolt: merge,
  directRouter: route,
  sink: collect,
  standInSpout,
  standInBolt,
} satisfies Record<string, Definition>;
