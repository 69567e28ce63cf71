import { InputError } from "@tuplescope/core";
import type { ConsoleCapacities } from "@tuplescope/metrics";
import { type Topology, writesScriptLog } from "@tuplescope/topology";
import type { Command } from "commander";
import { optionMessages } from "./messages";

/** Divided equally among the components that `--console` names. */
const MAX_CONSOLE_LINES = 100_000;

export interface ConsoleOptions {
  console?: string[];
  byThread?: boolean;
}

export function addConsoleOptions(command: Command): Command {
  return command
    .option(
      "--console <BOLT>",
      "also print each tuple that BOLT executes, with its worker, thread and task; repeatable",
      (id: string, ids: string[] = []) => [...new Set([...ids, id])],
    )
    .option("--by-thread", "lay out --console as one column for each thread");
}

/** @throws InputError if `options` name a component that has no console. A spout has one only for its log lines. */
export function resolveConsoleCapacities(options: ConsoleOptions, { components }: Topology): ConsoleCapacities {
  const { console: ids = [], byThread } = options;
  if (byThread && ids.length === 0) throw new InputError(optionMessages.byThreadWithoutConsole());
  const validIds = [...components.values()]
    .filter((component) => component.definition!.kind === "bolt" || writesScriptLog(component))
    .map(({ id }) => id);
  const invalidId = ids.find((id) => !validIds.includes(id));
  if (invalidId !== undefined) {
    const params = { id: invalidId, count: validIds.length, choices: { anyOf: validIds.map((id) => `"${id}"`) } };
    throw new InputError(optionMessages.noConsole(params));
  }
  return ids.map((id) => [id, Math.floor(MAX_CONSOLE_LINES / ids.length)]);
}
