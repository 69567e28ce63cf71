import {
  type ExportValues,
  exportFlux,
  exportJava,
  listFluxIncludes,
  runsInNode,
} from "@tuplescope/storm-formats/export";
import { type Design, resolveRunnableTopology } from "@tuplescope/topology";
import { BRIDGE_SOURCES, COMPONENT_SOURCES } from "../bridge";
import { BUNDLE_FILE, createManifest, type DataFile, MANIFEST_FILE } from "../multilang/manifest";
import { locateIncludes } from "./includes";
import { packLargeConfigs } from "./packed-configs";
import { generatePom } from "./pom";
import { generateReadme } from "./readme";

const JAVA_DIRECTORY = "src/main/java";
/** Storm extracts a jar's `resources` directory for its multilang processes. */
const RESOURCES_DIRECTORY = "src/main/resources/resources";

export type ProjectFormat = "flux" | "java";

/** A project file, with either its text or the local path to copy it from. */
export type ProjectFile = { name: string; text: string } | { name: string; from: string | URL };

export interface ProjectOptions {
  format: ProjectFormat;
  data: DataFile[];
  /** The values for what an import left open. */
  values?: ExportValues | undefined;
  /** The JavaScript bundle that each task process runs. */
  bundle: URL;
}

function createTopologyFile(
  design: Design,
  { format, values }: ProjectOptions,
): ProjectFile & { launchArguments: string } {
  if (format === "flux") {
    return {
      name: "topology.yaml",
      text: exportFlux(design, values),
      launchArguments: "org.apache.storm.flux.Flux topology.yaml",
    };
  }
  const { qualifiedName, source } = exportJava(design, values);
  const name = `${JAVA_DIRECTORY}/${qualifiedName.replaceAll(".", "/")}.java`;
  return { name, text: source, launchArguments: qualifiedName };
}

/** Lists the files of a Maven project that builds a jar for `storm jar`. */
export function createProjectFiles(design: Design, options: ProjectOptions): ProjectFile[] {
  const { format, data: providedFiles, bundle } = options;
  // A stand-in's data file is excluded: it is often a production sample, and the imported class does not read it.
  const nodeComponentIds = new Set(design.components.filter(runsInNode).map(({ id }) => id));
  const dataFiles = providedFiles.filter(({ spout }) => nodeComponentIds.has(spout));
  const packagedFiles = dataFiles.map(({ spout }, index) => ({ spout, path: `data/${index + 1}` }));
  const manifest = createManifest(resolveRunnableTopology(design), packagedFiles);
  const { design: exportedDesign, packedConfigs } = packLargeConfigs(design);
  manifest.configs = packedConfigs.map(({ component, path }) => [component, path]);
  const { launchArguments, ...topology } = createTopologyFile(exportedDesign, options);
  const includes = locateIncludes(format === "flux" ? listFluxIncludes(exportedDesign) : [], topology.name);
  return [
    { name: "README.md", text: generateReadme(design, launchArguments, includes) },
    { name: "pom.xml", text: generatePom(format === "flux") },
    topology,
    ...includes.map(({ name, text }) => ({ name, text })),
    ...COMPONENT_SOURCES.map((name) => ({
      name: `${JAVA_DIRECTORY}/dev/tuplescope/${name}`,
      text: BRIDGE_SOURCES[name]!,
    })),
    { name: `${RESOURCES_DIRECTORY}/${BUNDLE_FILE}`, from: bundle },
    { name: `${RESOURCES_DIRECTORY}/${MANIFEST_FILE}`, text: `${JSON.stringify(manifest)}\n` },
    ...packedConfigs.map(({ path, json }) => ({ name: `${RESOURCES_DIRECTORY}/${path}`, text: json })),
    ...packagedFiles.map(({ path }, index) => ({
      name: `${RESOURCES_DIRECTORY}/${path}`,
      from: dataFiles[index]!.path,
    })),
  ];
}
