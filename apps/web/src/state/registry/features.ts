import type { Value } from "@tuplescope/core";
import type { Request } from "@tuplescope/protocol";
import type { Design, Position, ResolvedComponent, ResolvedEdge, Topology } from "@tuplescope/topology";
import type { ComponentType } from "react";
import type { Command } from "./command";

export interface PanelTab {
  id: string;
  label: string;
  /** One line of help. */
  description?: string;
  /** Rendered after the label, such as a count. */
  Badge?: ComponentType;
  /** True if the view exists only while there is a run. */
  requiresRun?: boolean;
  /** Whether the view exists for `topology`. Defaults to true. */
  isVisible?(topology: Topology): boolean;
  /** Whether the view has a tab without being requested. Otherwise it is listed under "More views". Defaults to true. */
  isRelevant?(topology: Topology): boolean;
  /** Subscribes to the feature's own state, if `isRelevant` reads it. Returns the unsubscribe function. */
  subscribe?(listener: () => void): () => void;
  View: ComponentType;
}

/** The drop location of files. Both properties are undefined if the files came from the file picker. */
export interface DropTarget {
  component?: string | undefined;
  position?: Position | undefined;
}

/** An address at which other people can open a link's fragment. */
export interface LinkTarget {
  url: string;
  /** Translated text that says who can open `url`. */
  description: string;
}

/**
 * A feature's extension points. app.tsx registers the features. A feature's entry module is in the initial bundle, so
 * it loads large dependencies through `lazy` or `import()`.
 */
export interface Feature {
  commands?: Command[];
  tabs?: PanelTab[];
  /** Inspector sections: above a component's settings, below an edge's, and below the design's. */
  ComponentSection?: ComponentType<{ component: ResolvedComponent }>;
  EdgeSection?: ComponentType<{ edge: ResolvedEdge }>;
  DesignSection?: ComponentType;
  /** Rendered below the choice of an edge's grouping. */
  GroupingSection?: ComponentType<{ edge: ResolvedEdge }>;
  /** Explains where the script of `edge` sends the tuple `values`. Without it, no script grouping is offered. */
  ScriptRoute?: ComponentType<{ edge: ResolvedEdge; values: Value[] }>;
  /** Rendered below the settings of a spout's topic. */
  TopicAction?: ComponentType<{ component: ResolvedComponent }>;
  /** Rendered at the bottom of a node. */
  NodeNote?: ComponentType<{ component: ResolvedComponent }>;
  /** Rendered next to the run controls. */
  ToolbarItem?: ComponentType;
  /** Rendered below the active lesson step. */
  LessonSection?: ComponentType;
  /** The three `open` handlers resolve to true if the feature handled the input. */
  openFiles?(files: File[], target: DropTarget): Promise<boolean>;
  openText?(text: string): Promise<boolean>;
  openFragment?(fragment: URLSearchParams): Promise<boolean>;
  /** Returns extra properties for the request that starts a run of `design`. */
  beforeRun?(design: Design): Promise<Partial<Request<"start">>>;
  /** Returns a self-contained version of `design` for a link. Throws if there can be none. */
  beforeSharing?(design: Design): Promise<Design>;
  /** Returns the address for share links, if the feature has a better one than this page's. Never rejects. */
  getLinkTarget?(): Promise<LinkTarget | undefined>;
}

export const features: Feature[] = [];

/** Calls `handler` with each feature in order until it returns true. Returns whether any feature handled the input. */
export async function dispatchToFeatures(
  handler: (feature: Feature) => Promise<boolean> | undefined,
): Promise<boolean> {
  for (const feature of features) if (await handler(feature)) return true;
  return false;
}

/** Merges the features' extra properties for the "start" request of `design`, such as its uploaded data files. */
export async function collectRunOptions(design: Design): Promise<Partial<Request<"start">>> {
  return Object.assign({}, ...(await Promise.all(features.map((feature) => feature.beforeRun?.(design)))));
}

/** Returns a version of `design` that runs on another machine, for example with its data files' rows inlined. */
export async function prepareForSharing(design: Design): Promise<Design> {
  let portableDesign = design;
  for (const feature of features) portableDesign = (await feature.beforeSharing?.(portableDesign)) ?? portableDesign;
  return portableDesign;
}
