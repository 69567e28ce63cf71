import { InputError, type Message } from "@tuplescope/core";
import { applyPatch, type Design } from "@tuplescope/topology";
import { buildExportModel, isJsonEqual, requiresNode, type Subscription } from "../export/export-model";
import { assertExportable, assertSetupPresent } from "../export/guesses";
import { importTopology } from "../import";
import { READ_KEYS } from "../parsed-topology/settings";
import { getSubscriptionKey } from "../parsed-topology/to-design";
import { applyRenames, findRenames, invertRenames } from "../refresh/origins";
import { describeGraphChanges, listValueChanges, type ValueChange } from "./changes";
import { editFluxSources } from "./flux-patch";
import { patchMessages } from "./messages";
import type { SourceEdit, Sources } from "./source-files";

/** Returns the values in Java source that no setting of a design shows, and that an edit must therefore not reach. */
function listOtherValues({ components, imported }: Design): unknown[] {
  return [
    components.map(({ imported: { args, properties, methods } = {} }) => [args, properties, methods]),
    imported?.config?.flatMap(({ key, value }) => (READ_KEYS.has(key) ? [] : [value])),
  ];
}

const listGraphKeys = ({ components, edges }: Design) => [
  components.map(({ id }) => id),
  edges.map(getSubscriptionKey),
];

/** Flux sets a tick interval or a pending limit for all bolts or spouts, so those changes are made together. */
function groupFluxChanges(changes: ValueChange[]): ValueChange[][] {
  const isTopologyWide = (setting: string) => setting === "tickSecs" || setting === "maxSpoutPending";
  return [
    ...Map.groupBy(changes, (change) =>
      change.kind === "component" && isTopologyWide(change.setting) ? change.setting : change,
    ).values(),
  ];
}

/** Edits `sources` towards a design, one change at a time. It imports each result, and keeps only an exact one. */
export class SourcePatcher {
  readonly manualChanges: Message[] = [];
  /** The design to reach, with the source's ids. */
  private target: Design;
  private readonly renames: Map<string, string>;

  /** @param current The design that `sources` define. */
  constructor(
    public sources: Sources,
    private current: Design,
    private readonly format: "flux" | "java",
    design: Design,
  ) {
    this.renames = findRenames(design);
    this.target = applyRenames(design, this.renames);
  }

  /** Runs `edit`. If it is refused, leaves `changes` to the user and returns false. */
  private async attemptEdit(changes: Message[], edit: () => Promise<void>): Promise<boolean> {
    try {
      await edit();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const change of changes)
        this.manualChanges.push(patchMessages.manualChange({ change, reason: error.detail }));
      return false;
    }
  }

  /** @throws InputError if one of `subscriptions` needs NodeGrouping, which only an exported project holds. */
  private assertScriptsRunnable(subscriptions: Subscription[]): void {
    const hasNodeClasses = this.format === "flux" && requiresNode(this.current);
    if (!hasNodeClasses && subscriptions.some(({ grouping }) => grouping === "script"))
      throw new InputError(patchMessages.scriptGrouping());
  }

  private async editValues(changes: ValueChange[]): Promise<SourceEdit> {
    const design = changes.reduce((editedDesign, change) => change.applyTo(editedDesign), this.current);
    const subscriptions = changes.flatMap((change) => (change.kind === "grouping" ? change.subscription : []));
    assertExportable(design, { ...buildExportModel(design), subscriptions });
    this.assertScriptsRunnable(subscriptions);
    if (this.format === "flux") return editFluxSources(this.sources, design);
    return { sources: (await import("./java-patch")).editJavaSources(this.sources, design, changes[0]!), useCount: 1 };
  }

  private async applyValueChanges(changes: ValueChange[]): Promise<void> {
    const { sources, useCount } = await this.editValues(changes);
    const { design } = await importTopology(sources.files, sources.options);
    const remainingKeys = new Set(listValueChanges(design, this.target).map(({ key }) => key));
    const editedKeys = listValueChanges(this.current, design).map(({ key }) => key);
    const hasSideEffect =
      editedKeys.some((key) => remainingKeys.has(key)) ||
      editedKeys.length < useCount ||
      !isJsonEqual(listGraphKeys(this.current), listGraphKeys(design)) ||
      !isJsonEqual(listOtherValues(this.current), listOtherValues(design));
    if (editedKeys.length > 0 && hasSideEffect) throw new InputError(patchMessages.sharedValue());
    if (changes.some(({ key }) => remainingKeys.has(key))) throw new InputError(patchMessages.notEditable());
    [this.sources, this.current] = [sources, design];
  }

  private async applyGraphChanges(): Promise<void> {
    if (this.format === "java") throw new InputError(patchMessages.javaWiring());
    const design = applyPatch(applyRenames(this.target, invertRenames(this.renames)), { seed: this.current.seed });
    const usesBuiltIns = this.current.components.some(({ imported }) => !imported);
    const builtIn = design.components.find((component) => !component.imported);
    if (builtIn && !usesBuiltIns) throw new InputError(patchMessages.builtInAdded({ id: builtIn.id }));
    const model = buildExportModel(design);
    assertExportable(design, model);
    this.assertScriptsRunnable(model.subscriptions);
    assertSetupPresent(design, "flux");
    const { sources } = editFluxSources(this.sources, design);
    const { design: result } = await importTopology(sources.files, sources.options);
    if (describeGraphChanges(result, design).length + listValueChanges(result, design).length > 0)
      throw new InputError(patchMessages.notEditable());
    this.sources = sources;
  }

  async applyChanges(): Promise<void> {
    const allChanges = listValueChanges(this.current, this.target);
    const failedChanges: ValueChange[] = [];
    for (const group of this.format === "flux" ? groupFluxChanges(allChanges) : allChanges.map((change) => [change])) {
      // An earlier edit of a shared value may have made these changes too.
      const pendingKeys = new Set(listValueChanges(this.current, this.target).map(({ key }) => key));
      const changes = group.filter(({ key }) => pendingKeys.has(key));
      if (changes.length === 0) continue;
      const descriptions = changes.map(({ description }) => description);
      if (!(await this.attemptEdit(descriptions, () => this.applyValueChanges(changes))))
        failedChanges.push(...changes);
    }
    for (const change of failedChanges) this.target = change.revertIn(this.target);
    const graphChanges = [
      ...[...this.renames].map(([id, origin]) => patchMessages.renameComponent({ id, origin })),
      ...describeGraphChanges(this.current, this.target),
    ];
    if (graphChanges.length > 0) await this.attemptEdit(graphChanges, () => this.applyGraphChanges());
  }
}
