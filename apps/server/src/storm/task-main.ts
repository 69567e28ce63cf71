import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { serveGrouping, serveTask } from "@tuplescope/storm-runtime/multilang";
import { openNodeHost } from "../node-platform";

// Entry point of one task or script grouping on Storm. It is bundled into a single file in the topology's resources directory.
if (process.argv[2] === "grouping") serveGrouping(openNodeHost);
else serveTask(dirname(fileURLToPath(import.meta.url)), openNodeHost);
