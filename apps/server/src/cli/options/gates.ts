import { coreMessages, InputError } from "@tuplescope/core";
import type { Topology } from "@tuplescope/topology";
import type { Command } from "commander";
import { createArgumentError } from "./invalid-argument";
import { optionMessages } from "./messages";

/** Limits by component id. The empty id stands for every bolt. */
type Limits = Map<string, number>;

export interface GateOptions {
  maxSkew?: Limits;
  minRate?: Limits;
}

/** Splits `[ID=]N` at its last "=", because an id may contain one. */
function parseLimit(text: string): [id: string, limit: number] {
  const [, id = "", limit = ""] = /^(?:(.*)=)?(\d{1,3}(?:[,_]\d{3})+|\d+(?:\.\d+)?)$/s.exec(text) ?? [];
  return [id, Number(limit.replace(/[,_]/g, ""))];
}

function collectMaxSkew(text: string, limits: Limits = new Map()): Limits {
  const [id, limit] = parseLimit(text);
  if (limit < 1) throw createArgumentError(optionMessages.invalidMaxSkew());
  return limits.set(id, limit);
}

export function collectSpoutRate(text: string, limits: Limits = new Map()): Limits {
  const [id, limit] = parseLimit(text);
  if (id === "" || limit === 0) throw createArgumentError(optionMessages.invalidMinRate());
  return limits.set(id, limit);
}

export function addMaxSkewOption(command: Command): Command {
  return command.option(
    "--max-skew <[BOLT=]N>",
    "exit 1 if a bolt's busiest task is above N times its mean, or its keys are synthetic; may be repeated",
    collectMaxSkew,
  );
}

export function addGateOptions(command: Command): Command {
  return addMaxSkewOption(command).option(
    "--min-rate <SPOUT=N>",
    "exit 1 if the design cannot sustain N tuples a second from this spout; may be repeated",
    collectSpoutRate,
  );
}

/**
 * Checks that each limit names a component of the right kind, since a misspelled one would pass without a check.
 * @throws InputError for the first that does not.
 */
export function validateComponentIds(
  flag: string,
  kind: "bolt" | "spout",
  limits: Limits | undefined,
  { components }: Topology,
): void {
  const ids = [...components.keys()].filter((id) => components.get(id)!.definition?.kind === kind);
  const unknownId = limits?.keys().find((id) => id !== "" && !ids.includes(id));
  if (unknownId === undefined) return;
  const cause = optionMessages.unknownComponent({ kind, id: unknownId, ids: { sequence: ids } });
  throw new InputError(coreMessages.atLocation({ location: flag, cause }));
}

export function validateGateOptions({ maxSkew, minRate }: GateOptions, topology: Topology): void {
  validateComponentIds("--max-skew", "bolt", maxSkew, topology);
  validateComponentIds("--min-rate", "spout", minRate, topology);
}
