import type { KeyField } from "@tuplescope/storm-runtime/probe";
import type { Command } from "commander";
import { createArgumentError } from "./invalid-argument";
import { optionMessages } from "./messages";

export interface ProbeOptions {
  key?: KeyField[];
  hashesOnly?: boolean;
}

function collectKeyField(text: string, keyFields: KeyField[] = []): KeyField[] {
  const [, from, to, field] = /^(?:([^:]+):)?(.+)=(.+)$/s.exec(text) ?? [];
  if (to === undefined || field === undefined) throw createArgumentError(optionMessages.invalidKeyField());
  return [...keyFields, { ...(from !== undefined && { from }), to, field }];
}

export function addProbeOptions(command: Command): Command {
  return command
    .option(
      "--key <[FROM:]BOLT=FIELD>",
      "record this field as the key of a bolt's input, whatever its grouping; may be repeated",
      collectKeyField,
    )
    .option("--hashes-only", "record the hashes and types of keys, and not their values");
}
