import { type Design, getSettings } from "@tuplescope/topology";
import type { ImportMetadata } from "../parsed-topology/model";
import { listGlobalStatements, selectReferencedCode } from "../parsed-topology/referenced-code";
import {
  formatJavaLiteral,
  formatMethod,
  generateClassName,
  isJavaIdentifier,
  listIdentifiers,
  UniqueNames,
} from "../text/java";
import { indentLines } from "../text/lines";
import { buildExportModel, runsInNode } from "./export-model";
import { translateFluxMetadata } from "./flux-to-java";
import { assertExportable, assertKnownGroupings, assertSetupPresent, confirmWiringConditions } from "./guesses";
import { formatConfigStatements } from "./java-config";
import { DeclarationWriter } from "./java-declarations";
import { JavaImports } from "./java-imports";
import { type ExportValues, ValueRequests } from "./value-requests";

/** The JVM limits a method to 64 KB of bytecode, and one generated line compiles to well under 100 bytes. */
const MAX_LINES_PER_METHOD = 500;

const STORM_IMPORTS = ["Config", "StormSubmitter", "generated.StormTopology", "topology.TopologyBuilder"];

const IMPORT_NOTICE = "// Compile this with the classes that the imported source uses.";

export interface JavaExport {
  className: string;
  /** `className` with the package of the imported source. */
  qualifiedName: string;
  source: string;
}

/** A generated method. It takes the command line only if its code reads `args`. */
function createMethod(prefix: string, body: string[], throwsClause: string, fixedParameters: [string, string][] = []) {
  const parameters = [
    ...fixedParameters,
    ...(listIdentifiers(body.join("\n")).has("args") ? [["String[]", "args"]] : []),
  ];
  return {
    lines: formatMethod(
      `${prefix}(${parameters.map((parameter) => parameter.join(" ")).join(", ")})${throwsClause}`,
      body,
    ),
    call: `${prefix.split(" ").at(-1)}(${parameters.map(([, name]) => name).join(", ")})`,
  };
}

/** Returns `body`, preceded by the source's statements that it depends on. */
function prependSetup(body: string[], metadata: Partial<ImportMetadata>, globalStatements: string[] = []): string[] {
  const { statements } = selectReferencedCode([...body, ...globalStatements], metadata);
  return [...statements.map(({ java }) => java), ...body];
}

function createTopologyMethods(declarations: string[], metadata: Partial<ImportMetadata>, throwsClause: string) {
  const bodies: string[][] = [[]];
  let lineCount = 0;
  for (const declaration of declarations) {
    // The setup's variables are local, so declarations that use them stay in one method.
    if (lineCount > MAX_LINES_PER_METHOD && !metadata.statements) {
      bodies.push([]);
      lineCount = 0;
    }
    bodies.at(-1)!.push(declaration);
    lineCount += declaration.split("\n").length;
  }
  const parts = bodies
    .slice(1)
    .map((body, index) =>
      createMethod(`private static void addPart${index + 2}`, body, throwsClause, [["TopologyBuilder", "builder"]]),
    );
  const wiring = [
    "TopologyBuilder builder = new TopologyBuilder();",
    ...bodies[0]!,
    ...parts.map(({ call }) => `${call};`),
    "return builder.createTopology();",
  ];
  const body = prependSetup(wiring, metadata, listGlobalStatements(metadata.statements));
  return [createMethod("public static StormTopology topology", body, throwsClause), ...parts] as const;
}

/**
 * Generates one class with `topology()`, `config()` and a `main` that submits them.
 * @param values The values of the Flux placeholders and the wiring conditions that the design does not hold.
 * @throws InputError if the design is invalid, depends on a guess, or lacks one of `values`.
 */
export function exportJava(originalDesign: Design, values?: ExportValues): JavaExport {
  assertExportable(originalDesign, buildExportModel(originalDesign));
  assertKnownGroupings(originalDesign);
  assertSetupPresent(originalDesign, "java");
  const [imports, requests] = [new JavaImports(), new ValueRequests(values)];
  confirmWiringConditions(originalDesign, requests);
  for (const name of STORM_IMPORTS) imports.importClass(`org.apache.storm.${name}`);
  for (const path of originalDesign.imported?.imports ?? []) imports.addImport(path);
  const fluxSource = originalDesign.imported?.source;
  const { design, missingIncludes } =
    fluxSource === undefined
      ? { design: originalDesign, missingIncludes: [] }
      : translateFluxMetadata(originalDesign, fluxSource, imports, requests);
  const metadata: Partial<ImportMetadata> = design.imported ?? {};
  const { spouts, bolts } = buildExportModel(design);
  const writer = new DeclarationWriter(design, imports);
  const hasUserCode = !design.components.every(runsInNode) || metadata.configObjects !== undefined;
  const throwsClause = hasUserCode || metadata.members ? " throws Exception" : "";

  const declarations = [
    ...[...spouts, ...bolts].map((component) => writer.formatDeclaration(component)),
    ...(metadata.workerHooks ?? []).map((hook) => `builder.addWorkerHook(${writer.formatObject(hook)});`),
  ];
  const topologyMethods = createTopologyMethods(declarations, metadata, throwsClause);
  // `name` is escaped as a literal, because a line break in it would end the comment.
  const comments = missingIncludes.map(
    (name) => `// Add the config of ${formatJavaLiteral(name)}, which was not imported.`,
  );
  const configMethod = createMethod(
    "public static Config config",
    [...comments, ...formatConfigStatements(design, requests)],
    throwsClause,
  );
  const { name } = getSettings(design);
  const nameCode = writer.formatName("topology", name);
  const submission = `StormSubmitter.submitTopology(${nameCode}, ${configMethod.call}, ${topologyMethods[0].call});`;
  const methods = [
    ...[...topologyMethods, configMethod].map(({ lines }) => lines.join("\n")),
    formatMethod("public static void main(String[] args) throws Exception", [
      ...prependSetup([nameCode], metadata).slice(0, -1),
      submission,
    ]).join("\n"),
  ];
  requests.assertComplete();

  const { members } = selectReferencedCode(methods, { members: metadata.members });
  const className = new UniqueNames(metadata.classNames ?? []).reserveName(generateClassName(name));
  const packageName = metadata.packageName?.split(".").every(isJavaIdentifier) ? metadata.packageName : undefined;
  const lines = [
    ...(packageName ? [`package ${packageName};`, ""] : []),
    ...imports.formatImports(),
    "",
    ...(hasUserCode ? [IMPORT_NOTICE] : []),
    `public class ${className} {`,
    ...indentLines([...methods, ...members.map(({ text }) => text)].join("\n\n").split("\n"), 4),
    "}",
    "",
  ];
  return {
    className,
    qualifiedName: packageName ? `${packageName}.${className}` : className,
    source: lines.join("\n"),
  };
}
