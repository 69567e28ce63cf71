import { statSync } from "node:fs";
import { getHeapStatistics } from "node:v8";
import type { Host } from "@tuplescope/components";
import type { DataInput } from "@tuplescope/protocol";
import { openHost, type Platform } from "@tuplescope/session";
import type { Topology } from "@tuplescope/topology";
import { readFileChunk } from "./disk-file";
import { createCallMonitor, monitorScripts } from "./watchdog";

const MAX_HEAP_FRACTION = 0.8;

function isHeapNearlyFull(): boolean {
  const statistics = getHeapStatistics();
  // Node stores long strings in external memory, which the heap limit does not cover.
  return statistics.used_heap_size + statistics.external_memory > MAX_HEAP_FRACTION * statistics.heap_size_limit;
}

function getCpuTimeMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/** The platform of a process that is dedicated to one run. A stuck script kills the process. */
export const nodePlatform: Platform<DataInput> = {
  readFileChunk,
  getFileSize: ({ path, snapshot }) => (snapshot ?? statSync(path)).size,
  scheduleTask(callback) {
    const immediate = setImmediate(callback);
    return () => clearImmediate(immediate);
  },
  prepareSandbox(scriptIds) {
    process.env.TZ = "UTC";
    monitorScripts(scriptIds);
    return {
      createCallMonitor: (scriptId) => createCallMonitor(scriptIds.indexOf(scriptId)),
      isHeapNearlyFull,
      getCpuTimeMs,
    };
  },
};

export function openNodeHost(topology: Topology, inputs: readonly DataInput[]): Promise<Host> {
  return openHost(topology, inputs, nodePlatform);
}
