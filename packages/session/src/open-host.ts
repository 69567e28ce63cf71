import type { Host } from "@tuplescope/components";
import { requireDataFiles } from "@tuplescope/data";
import type { SpoutInput } from "@tuplescope/protocol";
import { listScriptIds, type ResolvedComponent, type Topology } from "@tuplescope/topology";
import type { Platform } from "./platform";

function usesPattern({ definition, config }: ResolvedComponent): boolean {
  return !!config && !!definition?.usesPattern?.(config);
}

/** Opens the data files and engines of `topology`. Each engine, including a replay's, needs its own `Host`. */
export async function openHost<Input extends SpoutInput>(
  topology: Topology,
  inputs: readonly Input[],
  platform: Platform<Input>,
): Promise<Host> {
  requireDataFiles(topology.design, inputs);
  const host: Host = {};
  if (inputs.length > 0) host.rows = (await import("./data-files")).openRowSources(topology, inputs, platform);
  if (topology.components.values().some(usesPattern))
    host.compilePattern = (await import("@tuplescope/components/patterns")).compilePattern;
  const scriptIds = listScriptIds(topology.design);
  if (scriptIds.length === 0) return host;
  const { openSandbox } = await import("@tuplescope/components/sandbox");
  return { ...host, sandbox: await openSandbox(platform.prepareSandbox(scriptIds)) };
}
