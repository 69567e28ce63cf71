import { applyPatch } from "@tuplescope/topology";
import { disablesTupleTracking } from "../parsed-topology/class-traits";
import { parseKafkaSpout } from "../parsed-topology/kafka-spout";
import type { ImportedSettings, ImportMetadata, ParsedComponent } from "../parsed-topology/model";
import { listGlobalStatements, selectReferencedCode } from "../parsed-topology/referenced-code";
import { CONFIG_KEYS, TASKS_KEY, TICK_KEY } from "../parsed-topology/storm-names";
import { isJavaIdentifier } from "../text/java";
import type { Interpreter } from "./interpreter";
import type { ComponentDeclaration, MapEntries, TopologyDraft } from "./model";
import { describeObject, describePlainValue } from "./stored-values";
import { getSimpleName } from "./syntax";

/** A draft's config: its entries, and the expressions that evaluate to it, if each part of it has one. */
export interface DraftConfig {
  entries: MapEntries;
  objects: string[] | undefined;
}

const omitIfEmpty = <Item>(items: Item[] | undefined) => (items?.length ? items : undefined);

/** Describes the settings that `declaration` has from an expression or from config, instead of from a literal. */
function describeSettings({ counts, config, classConfig }: ComponentDeclaration, topologyConfig: MapEntries) {
  const settings: ImportedSettings = { ...counts };
  const taskLimitKey = CONFIG_KEYS.maxTaskParallelism.key;
  if (
    config.has(TASKS_KEY) ||
    topologyConfig.has(TASKS_KEY) ||
    config.has(taskLimitKey) ||
    topologyConfig.has(taskLimitKey)
  ) {
    const entry = config.get(TASKS_KEY) ?? topologyConfig.get(TASKS_KEY);
    settings.tasks ??= entry ? { value: describePlainValue(entry.value) } : {};
  }
  for (const [name, key] of [
    ["tickSecs", TICK_KEY],
    ["maxSpoutPending", CONFIG_KEYS.maxSpoutPending.key],
  ] as const) {
    const entry = config.get(key);
    if (entry && entry === classConfig.get(key)) settings[name] = { isSetByClass: true };
    else if (entry) settings[name] = { value: describePlainValue(entry.value) };
    else if (key === TICK_KEY && topologyConfig.has(key)) settings[name] = {};
  }
  return settings;
}

/** Completes the component of `declaration` with what export needs, once no statement can modify its instance. */
export function describeComponent(
  { recorder }: Interpreter,
  declaration: ComponentDeclaration,
  topologyConfig: MapEntries,
): ParsedComponent {
  const { component, object, submittedObject = describeObject(object) } = declaration;
  if (!component.imported) return component;
  const settings = describeSettings(declaration, topologyConfig);
  const imported = {
    ...submittedObject,
    ...component.imported,
    ...(Object.keys(settings).length > 0 && { settings }),
  };
  const code = component.reliability && [imported.java ?? ""];
  const setup =
    code && selectReferencedCode(code, { statements: recorder.statements, members: recorder.formatter.members });
  const setupText = setup
    ? [...code, ...setup.statements.map(({ java }) => java), ...setup.members.map(({ text }) => text)].join("\n")
    : "";
  return {
    ...component,
    imported,
    ...(component.kafka && { kafka: parseKafkaSpout(setupText) }),
    ...(disablesTupleTracking(setupText) && { reliability: { tracksTuples: false, replays: false } }),
  };
}

/** Returns the imports that `identifiers` need, of the files that code was taken from. */
function selectImports(
  { recorder, program }: Interpreter,
  identifiers: Set<string>,
  packagePrefix: string | undefined,
) {
  const imports = [...recorder.formatter.files].flatMap((file) => {
    const filePrefix = program.getFilePackagePrefix(file);
    return [...program.getImports(file), ...(filePrefix && filePrefix !== packagePrefix ? [`${filePrefix}*`] : [])];
  });
  const isNeeded = (path: string) =>
    path.endsWith("*") || path.startsWith("module ") || identifiers.has(getSimpleName(path));
  return [...new Set(imports)].filter(isNeeded);
}

/** Returns the code of `draft` that export needs beside its `components`, and nothing else of the source. */
export function describeTopology(
  interpreter: Interpreter,
  draft: TopologyDraft,
  components: ParsedComponent[],
  { entries, objects = [] }: DraftConfig,
): Omit<ImportMetadata, "notes"> {
  const { recorder, program } = interpreter;
  const { members } = recorder.formatter;
  const { start, end } = draft.statementRange;
  // A snippet, or a subclass of ConfigurableTopology, uses a config that it does not declare.
  const isUndeclared = (code: string) =>
    isJavaIdentifier(code) && !recorder.declarations.has(code) && !members.some(({ name }) => name === code);
  const statements = [
    ...objects.filter(isUndeclared).map((name) => ({ java: `Config ${name} = new Config();`, targets: [name] })),
    ...recorder.statements.slice(0, end).filter(({ targets }, index) => targets.length > 0 || index >= start),
  ];
  const config = [...entries].flatMap(([key, { value, isOpaque }]) =>
    isOpaque
      ? []
      : { key, value: describePlainValue(value), ...(objects.length === 0 && value.java && { java: value.java }) },
  );
  const symbols = [...Map.groupBy(draft.expressions, ({ role, name }) => `${role} ${name}`).values()].map(
    ([first]) => first!,
  );
  const edges = [...draft.declarations.values()].flatMap(({ inputs }) => inputs);
  const code = [
    ...components.flatMap(({ imported = {} }) => [imported, ...Object.values(imported.settings ?? {})]),
    ...edges.map(({ imported = {} }) => imported),
    ...draft.workerHooks,
    ...symbols,
    ...config,
  ].flatMap(({ java }) => java ?? []);
  const calls = components.flatMap(({ imported }) => imported?.calls ?? []);
  const selection = selectReferencedCode([...code, ...calls, ...objects, ...listGlobalStatements(statements)], {
    statements,
    members,
  });
  const packagePrefix = program.getFilePackagePrefix(draft.startNode.file);
  // An earlier export is the one class that a new export may replace.
  const isEarlierExport = (name: string) =>
    program.findClass(name)?.methods.some((method) => method.name === "topology");
  return applyPatch<ImportMetadata>(
    { format: "java" },
    {
      packageName: packagePrefix?.slice(0, -1),
      classNames: omitIfEmpty(program.classNames.filter((name) => name.endsWith("Topology") && !isEarlierExport(name))),
      imports: omitIfEmpty(selectImports(interpreter, selection.identifiers, packagePrefix)),
      members: omitIfEmpty(selection.members),
      statements: omitIfEmpty(selection.statements),
      symbols: omitIfEmpty(symbols),
      config: omitIfEmpty(config),
      configObjects: omitIfEmpty(objects),
      opaqueConfig: omitIfEmpty([...entries].flatMap(([summary, { isOpaque }]) => (isOpaque ? summary : []))),
      wiringConditions: omitIfEmpty(
        [...draft.wiringConditions].map(([name, value]) => ({ name, ...(value !== undefined && { value }) })),
      ),
      workerHooks: omitIfEmpty(draft.workerHooks),
    },
  );
}
