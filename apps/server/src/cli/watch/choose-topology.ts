import { createInterface } from "node:readline/promises";
import { formatMessage, InputError } from "@tuplescope/core";
import { escapeControlCharacters } from "../output/terminal";
import { messages } from "./messages";

/**
 * Returns the only one of `names`, or asks for one in a terminal. Undefined if the user cancels.
 * @throws InputError if there are several and no terminal.
 */
export async function chooseTopology(names: readonly string[], signal: AbortSignal): Promise<string | undefined> {
  const uniqueNames = [...new Set(names)];
  const count = uniqueNames.length;
  if (count === 1) return uniqueNames[0];
  if (!process.stdin.isTTY || !process.stderr.isTTY)
    throw new InputError(messages.severalTopologies({ count, names: { anyOf: uniqueNames } }));

  for (const [index, name] of uniqueNames.entries()) console.error(`  ${index + 1}. ${escapeControlCharacters(name)}`);
  using prompt = createInterface({ input: process.stdin, output: process.stderr });
  for (;;) {
    // Ctrl-C and Ctrl-D reject the question.
    const answer = await prompt.question(formatMessage(messages.topologyPrompt({ count })), { signal }).catch(() => {});
    if (answer === undefined) return undefined;
    const name = uniqueNames.find((candidate, index) => [candidate, String(index + 1)].includes(answer.trim()));
    if (name !== undefined) return name;
  }
}
