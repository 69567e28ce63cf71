import { InputError } from "@tuplescope/core";
import { type Design, getExecutorCount, getTaskCount, type ResolvedComponent } from "@tuplescope/topology";
import { setText, type TopologyEditor } from "../flux/editor";
import type { FluxNode } from "../flux/file";
import { serializeMap } from "../flux/flatten";
import { parseFluxTopology } from "../flux/read";
import type { TopologyDefinition } from "../flux/topology-definition";
import { SettingsReader } from "../parsed-topology/settings";
import { convertToDesign } from "../parsed-topology/to-design";
import { formatInline } from "../text/yaml";
import { buildExportModel, type ExportModel, getComponentKind, isJsonEqual } from "./export-model";
import { formatComponentClass, formatComponentEntry, formatParallelism } from "./flux-components";
import { buildFluxConfig, updateComponentConfig, updateConfig } from "./flux-config-changes";
import { FluxObjectRegistry } from "./flux-objects";
import { updateStreams } from "./flux-stream-changes";
import { exportMessages } from "./messages";

/** Records in `editor` the differences between `design` and the baseline design that the Flux file defines. */
export class FluxChanges {
  private readonly objects: FluxObjectRegistry;
  private readonly baseline: Design;
  private readonly previous: ExportModel;
  private readonly current: ExportModel;
  /** Maps the id of each retained component in the file to its id in the design. */
  private readonly retainedIds = new Map<string, string>();
  /** Maps each unchanged id to its source text in the file, which can contain a placeholder. */
  private readonly rawIds = new Map<string, string>();

  constructor(
    private readonly topologyDefinition: TopologyDefinition,
    private readonly design: Design,
    private readonly editor: TopologyEditor,
  ) {
    this.objects = new FluxObjectRegistry(undefined, [...topologyDefinition.components.keys()]);
    const parsedTopology = parseFluxTopology(topologyDefinition);
    this.baseline = convertToDesign(parsedTopology).design;
    this.previous = buildExportModel(this.baseline);
    this.current = buildExportModel(design);
    this.updateSettings(new SettingsReader(parsedTopology.config, []).readSharedTickSecs());
    this.updateComponents("spouts");
    this.updateComponents("bolts");
    const { objects, previous, current, retainedIds, rawIds } = this;
    updateStreams({ topologyDefinition, editor, objects, previous, current, retainedIds, rawIds });
  }

  private updateSettings(sharedTickSecs: number | undefined): void {
    const { topologyDefinition, editor, design, baseline } = this;
    const root = editor.findRoot(topologyDefinition.name);
    if (design.name !== baseline.name) {
      if (design.name === undefined) editor.removeKey(root, "name");
      else setText(editor, root, "name", design.name);
    }
    const previousConfig = buildFluxConfig(baseline, this.previous, sharedTickSecs);
    updateConfig(topologyDefinition, editor, previousConfig, buildFluxConfig(design, this.current, sharedTickSecs));
  }

  private updateComponents(section: "spouts" | "bolts"): void {
    const previousById = new Map(this.previous[section].map((component) => [component.id, component]));
    const findOrigin = (component: ResolvedComponent) => {
      const { imported } = component.source;
      const origin = previousById.get(imported?.id ?? component.id);
      return origin && (!imported || origin.source.imported?.className === imported.className) ? origin : undefined;
    };
    const components = this.current[section];
    // A duplicated component has the same origin, so the component with the original id is matched first.
    for (const component of [
      ...components.filter((candidate) => findOrigin(candidate)?.id === candidate.id),
      ...components,
    ]) {
      const origin = findOrigin(component);
      if (origin && !this.retainedIds.has(origin.id)) this.retainedIds.set(origin.id, component.id);
    }

    const { objects } = this;
    const retainedEntryIds = new Set<string>();
    const addedEntries: string[][] = [];
    for (const component of components) {
      const origin = findOrigin(component);
      const entry = origin && this.topologyDefinition[section].get(origin.id);
      const isRetained = origin && this.retainedIds.get(origin.id) === component.id;
      const hasSameClass =
        origin &&
        (component.source.imported ||
          isJsonEqual(formatComponentClass(origin, objects), formatComponentClass(component, objects)));
      if (isRetained && hasSameClass && this.updateEntry(entry, origin, component)) retainedEntryIds.add(origin.id);
      else
        addedEntries.push(
          entry && component.source.imported
            ? formatEntryCopy(entry, origin, component, objects)
            : formatComponentEntry(component, objects),
        );
    }
    const ids = new Set(components.map(({ id }) => id));
    const isRemoved = (id = "") => !retainedEntryIds.has(id) && (previousById.has(id) || ids.has(id));
    const entries = [this.topologyDefinition.mainFile, ...this.topologyDefinition.includedFiles].flatMap(({ root }) =>
      root.get(section).getItems(),
    );
    const removedEntries = entries.filter((entry) => isRemoved(entry.get("id").getText()));
    this.editor.updateList(section, removedEntries, addedEntries);
  }

  /** Updates the id and parallelism in `entry`. Returns false if there is a change but no entry to update. */
  private updateEntry(entry: FluxNode | undefined, origin: ResolvedComponent, component: ResolvedComponent): boolean {
    const [previous, current] = [origin.source, component.source];
    if (!entry) {
      const isUnchanged =
        previous.id === current.id &&
        isJsonEqual(formatParallelism(previous, this.objects), formatParallelism(current, this.objects));
      if (isUnchanged || this.topologyDefinition.missingIncludes.length === 0) return isUnchanged;
      throw new InputError(
        exportMessages.componentInMissingInclude({ kind: getComponentKind(origin), id: previous.id }),
      );
    }
    if (previous.id === current.id) this.rawIds.set(current.id, entry.get("id").sourceText);
    else setText(this.editor, entry, "id", current.id);
    updateComponentConfig(this.editor, entry, previous, current);
    if (getExecutorCount(previous) !== getExecutorCount(current))
      this.editor.setValue(entry, "parallelism", `${getExecutorCount(current)}`, "className");
    if (previous.tasks === current.tasks) return true;
    if (current.tasks === undefined && entry.get("numTasks").exists) this.editor.removeKey(entry, "numTasks");
    else if (current.tasks !== undefined || previous.tasks !== getTaskCount(current)) {
      this.editor.setValue(entry, "numTasks", `${getTaskCount(current)}`, "parallelism");
    }
    return true;
  }
}

/** Formats a new entry with the class and arguments of `entry`, the component's own id, and its counts if changed. */
function formatEntryCopy(
  entry: FluxNode,
  origin: ResolvedComponent,
  { id, source }: ResolvedComponent,
  objects: FluxObjectRegistry,
): string[] {
  const hasSameCounts = source.executors === origin.source.executors && source.tasks === origin.source.tasks;
  const replacedKeys = hasSameCounts ? ["id"] : ["id", "parallelism", "numTasks"];
  const copiedProperties = [...entry.getEntries()].filter(([key]) => !replacedKeys.includes(key));
  return [
    `id: ${formatInline(id)}`,
    ...serializeMap(copiedProperties),
    ...(hasSameCounts ? [] : formatParallelism(source, objects)),
  ];
}
