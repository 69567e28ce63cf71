import { defineSpout } from "../api/definition";
import { definitionMessages } from "../texts/messages";
import { getSandbox, SCRIPT_DEFINITION_BASE } from "./config";
import { createReplacementScript } from "./replacement";

const TEMPLATE = `const users = ["ann", "bob", "chen", "dana"];
let sent = 0;

// Called again and again, until it returns false.
function nextTuple() {
  const user = users[Math.floor(Math.random() * users.length)];
  emit([user, ++sent]);
}
`;

export const scriptSpout = defineSpout({
  ...SCRIPT_DEFINITION_BASE,
  type: "scriptSpout",
  label: definitionMessages.scriptSpoutLabel(),
  summary: definitionMessages.scriptSpoutSummary(),
  icon: "code",
  initialConfig: {
    code: TEMPLATE,
    streams: {
      default: [
        { name: "user", type: "string" },
        { name: "visit", type: "long" },
      ],
    },
  },
  isUnbounded: () => true,
  resetsOffsetOnRestart: true,
  reactsToAcks: ({ code }) => /\b(?:ack|fail)\b/.test(code),
  getReplacementSettings: (standIn) => createReplacementScript("function nextTuple()", standIn),
  createTaskFactory: ({ code }, setup) => getSandbox(setup).createSpoutFactory(code, setup),
});
