import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { benchBrowser } from "./browser";
import { benchClassroom } from "./classroom";
import { benchCommands } from "./commands";
import { benchPlanner } from "./planner";
import { benchPrediction } from "./prediction";
import { benchRecordings } from "./recordings";
import { benchScaling } from "./scaling";
import { benchStaticSite } from "./static-site";
import { benchThroughput } from "./throughput";
import { benchProbeOverhead } from "./throughput/probe-overhead";

/** Each suite prints its tables, and may write files to `directory`. */
const SUITES: Record<string, (directory: string) => Promise<void>> = {
  storm: (directory) => benchThroughput(directory, true),
  engine: (directory) => benchThroughput(directory, false),
  browser: benchBrowser,
  site: benchStaticSite,
  commands: benchCommands,
  planner: benchPlanner,
  scaling: benchScaling,
  classroom: benchClassroom,
  prediction: benchPrediction,
  recordings: benchRecordings,
  probe: benchProbeOverhead,
};

const requestedNames = process.argv.slice(2);
if (requestedNames.some((name) => !Object.hasOwn(SUITES, name)))
  throw new Error(`The benchmark suites are ${Object.keys(SUITES).join(", ")}.`);
// "storm" includes the measurements of "engine".
const suiteNames = requestedNames.length > 0 ? requestedNames : Object.keys(SUITES).filter((name) => name !== "engine");

const directory = mkdtempSync(join(tmpdir(), "tuplescope-bench-"));
try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const name of suiteNames) await SUITES[name]!(directory);
} finally {
  rmSync(directory, { recursive: true, force: true });
}
