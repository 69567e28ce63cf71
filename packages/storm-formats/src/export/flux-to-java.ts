import { InputError } from "@tuplescope/core";
import { applyPatch, type Component, type Design, type Edge, getStreamName } from "@tuplescope/topology";
import type { FluxNode } from "../flux/file";
import { hasPlaceholder } from "../flux/placeholders";
import { parseEndpoints, parseFluxTopology } from "../flux/read";
import type { TopologyDefinition } from "../flux/topology-definition";
import type { ImportedComponent, ImportedSettings, ImportMetadata } from "../parsed-topology/model";
import { buildStormConfig } from "../parsed-topology/storm-config";
import { CONFIG_KEYS, DESIGN_KEYS, TICK_KEY } from "../parsed-topology/storm-names";
import { convertToDesign, DEFAULT_TOPOLOGY_NAME, getSubscriptionKey } from "../parsed-topology/to-design";
import { CONFIG_SETTINGS } from "./component-settings";
import type { ConfigEntry } from "./config-changes";
import { isJsonEqual } from "./export-model";
import { parseFluxSource } from "./flux-edit";
import { FluxObjectWriter } from "./flux-objects-to-java";
import { REFLECTION_MEMBERS } from "./flux-reflection";
import { PLACEHOLDER_READER, ScalarWriter } from "./flux-scalars-to-java";
import type { JavaImports } from "./java-imports";
import { exportMessages } from "./messages";
import type { ValueRequests } from "./value-requests";

const INTEGER_KEYS = new Set<string>([
  ...Object.values(CONFIG_KEYS).flatMap(({ key, setter }) => (setter ? key : [])),
  CONFIG_KEYS.queueSize.key,
  TICK_KEY,
]);

class FluxTranslator {
  private readonly definition: TopologyDefinition;
  /** The design as it was imported. */
  private readonly baseline: Design;
  private readonly scalars: ScalarWriter;
  private readonly objects: FluxObjectWriter;

  constructor(
    private readonly design: Design,
    source: string,
    imports: JavaImports,
    requests: ValueRequests,
  ) {
    this.definition = parseFluxSource(design, source);
    this.baseline = convertToDesign(parseFluxTopology(this.definition)).design;
    this.scalars = new ScalarWriter(
      new Map(design.imported?.properties?.map(({ name, text }) => [name, text])),
      requests,
    );
    this.objects = new FluxObjectWriter(this.definition, imports, this.scalars);
  }

  translateComponent(component: Component): Component {
    const { imported } = component;
    const entry =
      imported && (this.definition.spouts.get(imported.id ?? "") ?? this.definition.bolts.get(imported.id ?? ""));
    const origin = this.baseline.components.find(({ id }) => id === imported?.id);
    if (!entry || !origin || entry.get("className").getText() !== imported.className) return component;
    const describeSetting = (name: keyof ImportedSettings, count?: FluxNode) => {
      const java = count?.exists ? this.scalars.formatCount(count) : undefined;
      return [
        name,
        applyPatch<{ baseline?: number; java?: string }>(
          {},
          { baseline: origin[name], java: java === "-1" ? undefined : java },
        ),
      ];
    };
    const settings = Object.fromEntries([
      describeSetting("executors", entry.get("parallelism")),
      ...(entry.get("numTasks").exists || origin.tasks ? [describeSetting("tasks", entry.get("numTasks"))] : []),
      ...CONFIG_SETTINGS.map(({ name }) => describeSetting(name)),
    ]);
    const kind = this.definition.spouts.has(origin.id) ? "spout" : "bolt";
    const java =
      imported.className === undefined ? undefined : this.objects.formatExpression(entry, component.id, kind);
    return {
      ...component,
      imported: applyPatch<ImportedComponent>(imported, {
        java,
        settings,
        calls: this.objects.formatResourceCalls(entry),
      }),
    };
  }

  translateEdge(edge: Edge): Edge {
    const findSourceId = (id: string) =>
      this.design.components.find((component) => component.id === id)?.imported?.id ?? id;
    const sourceEdge = { from: findSourceId(edge.from), to: findSourceId(edge.to), stream: getStreamName(edge) };
    const isSameSubscription = (stream: FluxNode) =>
      parseEndpoints(stream) && getSubscriptionKey(parseEndpoints(stream)!) === getSubscriptionKey(sourceEdge);
    if (edge.imported?.className === undefined) {
      const type = this.definition.streams.findLast(isSameSubscription)?.get("grouping").get("type").getText() ?? "";
      const origin =
        hasPlaceholder(type) &&
        this.baseline.edges.find((candidate) => getSubscriptionKey(candidate) === getSubscriptionKey(sourceEdge));
      if (origin && origin.grouping === edge.grouping)
        throw new InputError(exportMessages.unknownGrouping({ from: edge.from, to: edge.to }));
      return edge;
    }
    const getCustomClass = (stream: FluxNode) => stream.get("grouping").get("customClass");
    const streams = this.definition.streams.filter(
      (stream) => getCustomClass(stream).get("className").getText() === edge.imported!.className,
    );
    const stream =
      streams.findLast(isSameSubscription) ??
      streams.find((candidate) => parseEndpoints(candidate)?.to === sourceEdge.to) ??
      streams[0];
    if (!stream) return edge;
    return {
      ...edge,
      imported: {
        ...edge.imported,
        java: this.objects.formatExpression(getCustomClass(stream), `${edge.to} grouping`, "grouping"),
      },
    };
  }

  private translateConfig(): ConfigEntry[] {
    const [baselineConfig, designConfig] = [buildStormConfig(this.baseline), buildStormConfig(this.design)];
    return [...this.definition.config].map(([key, node]) => {
      const baseline = baselineConfig.get(key);
      const entry = applyPatch<ConfigEntry>({ key, value: node.toJsonValue() }, { baseline });
      // A changed entry is not written, so its placeholders need no value.
      if (DESIGN_KEYS.has(key) && !isJsonEqual(baseline, designConfig.get(key))) return entry;
      return {
        ...entry,
        java: INTEGER_KEYS.has(key) && node.exists ? this.scalars.formatCount(node) : this.objects.formatValue(node),
      };
    });
  }

  /** Returns an expression for each name that has a placeholder. */
  private translateNames(): ImportMetadata["symbols"] {
    const { components, edges } = this.baseline;
    const names = [
      ...components.map(({ id }) => ["component", id] as const),
      ...edges.map((edge) => ["stream", getStreamName(edge)] as const),
      ...edges.flatMap(({ fields = [] }) => fields.map((field) => ["field", field] as const)),
    ];
    const topologyName = this.definition.name?.getText() ?? "";
    return [
      ...names
        .filter(([, name]) => hasPlaceholder(name))
        .map(([role, name]) => ({ role, name, java: this.scalars.formatText(name) })),
      ...(hasPlaceholder(topologyName)
        ? [{ role: "topology" as const, name: DEFAULT_TOPOLOGY_NAME, java: this.scalars.formatText(topologyName) }]
        : []),
    ];
  }

  /** Requires that the components and edges are translated, because they add statements. */
  translateTopology(): ImportMetadata {
    const hooks = this.definition.mainFile.root.get("workerHooks").getItems();
    return {
      format: "flux",
      config: this.translateConfig(),
      symbols: this.translateNames(),
      workerHooks: hooks.map((hook) => ({ java: this.objects.formatExpression(hook, "worker hook", "hook") })),
      statements: this.objects.statements.length > 0 ? this.objects.statements : undefined,
      members: [PLACEHOLDER_READER, ...REFLECTION_MEMBERS],
    };
  }

  get missingIncludes(): string[] {
    return this.definition.missingIncludes;
  }
}

/** Returns `design` with the metadata that it would have if its Flux `source` had been Java. */
export function translateFluxMetadata(design: Design, source: string, imports: JavaImports, requests: ValueRequests) {
  const translator = new FluxTranslator(design, source, imports, requests);
  const components = design.components.map((component) => translator.translateComponent(component));
  const edges = design.edges.map((edge) => translator.translateEdge(edge));
  return {
    design: { ...design, components, edges, imported: translator.translateTopology() },
    missingIncludes: translator.missingIncludes,
  };
}
