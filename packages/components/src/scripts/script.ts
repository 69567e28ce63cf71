import type { z } from "zod";
import { defineBolt } from "../api/definition";
import { parseStateKey, stateKeySetting } from "../api/settings";
import { definitionMessages } from "../texts/messages";
import { getSandbox, SCRIPT_DEFINITION_BASE } from "./config";
import { findFieldReads } from "./field-reads";
import { createReplacementScript } from "./replacement";

const TEMPLATE = `// Top-level variables are this task's state.
let seen = 0;

// Fields are read by name, as in tuple.word.
function execute(tuple) {
  seen++;
  const key = String(Object.values(tuple)[0]);
  emit([key, key.length]);
}
`;

const config = SCRIPT_DEFINITION_BASE.config.extend({ stateKey: stateKeySetting });

export const script = defineBolt<z.infer<typeof config>>({
  ...SCRIPT_DEFINITION_BASE,
  config,
  type: "script",
  label: definitionMessages.scriptLabel(),
  summary: definitionMessages.scriptSummary(),
  icon: "code",
  initialConfig: {
    code: TEMPLATE,
    streams: {
      default: [
        { name: "key", type: "string" },
        { name: "length", type: "int" },
      ],
    },
  },
  selectInputFields: () => [],
  readsAnyField: true,
  findFieldReads,
  getDeclaredStateKey: ({ stateKey }) => parseStateKey(stateKey),
  resultComparison: "variables",
  tick: { kind: "arbitrary" },
  mayFailTuples: true,
  getReplacementSettings: (standIn) => createReplacementScript("function execute(tuple)", standIn),
  createTaskFactory: ({ code }, setup) => getSandbox(setup).createBoltFactory(code, setup),
});
