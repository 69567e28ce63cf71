import { z } from "zod";
import { componentMessages } from "../api/messages";
import { defineSetting, fieldSchema, nameSchema } from "../api/settings";
import type { Host, Sandbox } from "../api/setup";
import { ComponentError } from "../api/task";
import { settingMessages } from "../texts/messages";
import { SCRIPT_LIMITS } from "./limits";
import { findSyntheticFieldNames } from "./replacement";

const config = z.strictObject({
  code: defineSetting(z.string().max(SCRIPT_LIMITS.codeLength).default(""), {
    title: settingMessages.scriptCodeTitle(),
    widget: "hidden",
  }),
  streams: defineSetting(z.record(nameSchema, z.array(fieldSchema).max(1000)).default({}), {
    title: settingMessages.scriptStreamsTitle(),
    widget: "hidden",
  }),
});

export type ScriptConfig = z.infer<typeof config>;

export const readsClock = (code: string) => /\bDate\b/.test(code);

/** The definition members shared by the script spout and the script bolt. */
export const SCRIPT_DEFINITION_BASE = {
  config,
  runsInSandbox: true,
  readsClock: ({ code }: ScriptConfig) => readsClock(code),
  usesRandom: ({ code }: ScriptConfig) => /\brandom\b/.test(code),
  getSyntheticFieldNames: findSyntheticFieldNames,
  declaresFieldNames: () => true,
  supportsDirectEmit: () => true,
  getOutputStreams: ({ streams }: ScriptConfig) => Object.entries(streams).map(([name, fields]) => ({ name, fields })),
};

function throwSandboxMissing(): never {
  throw new ComponentError(componentMessages.sandboxMissing());
}

/** Returns the host's sandbox or, if there is none, a stub whose tasks throw on creation. */
export function getSandbox({ host }: { host: Host }): Sandbox {
  return (
    host.sandbox ?? {
      createSpoutFactory: () => throwSandboxMissing,
      createBoltFactory: () => throwSandboxMissing,
      createGrouper: throwSandboxMissing,
    }
  );
}
