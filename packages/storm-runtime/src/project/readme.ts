import { requiresNode } from "@tuplescope/storm-formats/export";
import { computeAssignment, type Design } from "@tuplescope/topology";
import { MIN_JDK_VERSION, STORM_VERSION, SUPERVISOR_JAVA_VERSION, SUPERVISOR_NODE_VERSION } from "../bridge";
import type { IncludeFile } from "./includes";

const FLUX_NOTE = `
If the Flux has placeholders, give their values with \`--filter FILE\`.
`;

function formatIncludesSection(includes: IncludeFile[]): string {
  const lines = includes.flatMap(({ name, unresolvedName }) =>
    unresolvedName === undefined ? [] : `    ${name} -> ${unresolvedName.replace(/\s/g, " ")}`,
  );
  if (lines.length === 0) return "";
  return `
## Includes

Flux looks for these includes at paths that this project cannot hold. Copy each to its path, or edit \`includes\` in
\`topology.yaml\`.

${lines.join("\n")}
`;
}

function formatImportedClassesSection({ components, edges, metricsConsumers = [], imported: origin }: Design): string {
  const classReferences = [...[...components, ...edges].map(({ imported }) => imported), ...metricsConsumers];
  const classNames = [...new Set(classReferences.flatMap((reference) => reference?.className ?? []))];
  if (classNames.length === 0) return "";
  return `
## Your own classes

The topology names these classes. Add those that are not in storm-client: their sources under \`src/main/java\`, or
their jars to \`pom.xml\` and to \`storm jar\` with \`--jars\`.

${classNames.map((name) => `    ${name.replace(/\s/g, " ")}`).join("\n")}
${origin?.format === "flux" ? FLUX_NOTE : ""}`;
}

const NODE_REQUIREMENTS = `- Node ${SUPERVISOR_NODE_VERSION} or later, as \`node\` on the workers' PATH, or at the path in the config key \`tuplescope.node\`. Each task of a
  built-in or script component is one Node process of about 60 MB, outside the worker's heap.

Those components keep their state in memory. When a worker restarts, its counts begin again, and so do its spouts.
`;

/** Generates the project's README. `launchArguments` follows the jar path in the `storm jar` command. */
export function generateReadme(design: Design, launchArguments: string, includes: IncludeFile[]): string {
  return `# A Storm topology from Tuplescope

Build it with JDK ${MIN_JDK_VERSION} and Maven 3.10, and submit it with Storm's own command:

    mvn package
    storm jar target/topology.jar ${launchArguments}

\`storm list\` shows it, and \`storm kill NAME\` ends it. \`tuplescope --nimbus HOST\` opens it on the canvas.

## What the supervisors need

- Storm 2.8 (this builds against ${STORM_VERSION}), on Java ${SUPERVISOR_JAVA_VERSION} or later.
- Free worker slots: ${computeAssignment(design).workerCount}.
${requiresNode(design) ? NODE_REQUIREMENTS : ""}${formatImportedClassesSection(design)}${formatIncludesSection(includes)}`;
}
