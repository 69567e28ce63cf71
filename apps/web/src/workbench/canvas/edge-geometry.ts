import { create } from "zustand";
import { useDesign } from "../../state/design/store";
import { inflateRect } from "../../state/layout/rects";
import { computeSceneBounds } from "../viewport/fit";
import { isLargeDesign, MAX_FONT_SIZES } from "../viewport/level-of-detail";
import { toComponentId } from "../viewport/node-ids";
import { listBoxes, useDragPositions, useScene } from "../viewport/scene";
import { getLabelFontSize, type LabelVariant, listLabelVariants } from "./edge-label-variants";
import { type FlowEdge, useFlowElements } from "./flow-elements";
import type { findDetour } from "./routing/detour";
import { computeDirectRoute } from "./routing/direct-route";
import { type LabelPlacement, placeLabel } from "./routing/label-placement";
import type { Route } from "./routing/route";
import { createDetourRouter, findClearCurve, type RoutedEdge, rankAxes } from "./routing/route-edges";

/** Routes and labels by edge index. An edge has no label if none fits. */
interface EdgeGeometry {
  routes: (Route | undefined)[];
  labels: (LabelPlacement<LabelVariant> | undefined)[];
  /** False while some routes or labels are provisional. */
  isSettled: boolean;
}

export const useEdgeGeometry = create<EdgeGeometry>(() => ({ routes: [], labels: [], isSettled: true }));

/** The work for a large design is done in slices of this duration, so that it never delays input. */
const TIME_SLICE_MS = 10;
/** How far a label may extend past the fitted design, which is less than the padding around that. */
const LABEL_OVERHANG_EM = 0.8;
const MAX_LEVEL_EDGE_HEIGHT = 40;

let searchDetour: typeof findDetour | undefined;
let detourModuleStatus: "unrequested" | "loading" | "settled" = "unrequested";
let sliceTimer: ReturnType<typeof setTimeout> | undefined;
let isUpdateQueued = false;
/** The ends that each route was computed for. */
const endKeys = new WeakMap<Route, string>();

const getEndKey = ({ source, target, lane }: RoutedEdge) =>
  [source, target].map(({ x, y, width, height }) => [x, y, width, height, lane]).join();

/** Most designs need no detour, so the first page load omits the search. If it fails to load, edges stay direct. */
function requestDetourModule(): void {
  if (detourModuleStatus !== "unrequested") return;
  detourModuleStatus = "loading";
  import("./routing/detour")
    .then((module) => {
      searchDetour = module.findDetour;
    })
    .catch(() => {})
    .finally(() => {
      detourModuleStatus = "settled";
      queueUpdate();
    });
}

function toRoutedEdge({ source, target, data }: FlowEdge): RoutedEdge | undefined {
  const [sourceBox, targetBox] = [source, target].map((id) => useScene.getState().components.get(toComponentId(id)));
  return sourceBox && targetBox && { source: sourceBox, target: targetBox, lane: data!.lane };
}

/** Tuples travel level with the task cells. Between two adjacent nodes, a label level with the titles is out of their way. */
function getTitleY({ source, target }: RoutedEdge, { isDetour, endAxis, bounds }: Route): number | undefined {
  const isLevel = !isDetour && endAxis === "x" && bounds.height < MAX_LEVEL_EDGE_HEIGHT;
  return isLevel && useScene.getState().fontSize <= MAX_FONT_SIZES.cells ? Math.max(source.y, target.y) : undefined;
}

/** Fills `geometry` with provisional values, then refines it, yielding after each edge. */
function* computeGeometry({ routes, labels }: EdgeGeometry, previous: EdgeGeometry): Generator<void> {
  const [scene, flowEdges, designState] = [useScene.getState(), useFlowElements.getState().edges, useDesign.getState()];
  const [edges, boxes, isLarge] = [flowEdges.map(toRoutedEdge), listBoxes(scene), isLargeDesign(designState)];
  const axes = rankAxes(edges);
  const hasLabels = scene.fontSize <= MAX_FONT_SIZES[isLarge ? "cells" : "overview"];
  const setRoute = (index: number, route: Route) => {
    const previousRoute = previous.routes[index];
    // An unchanged route keeps its identity, so that its edge is not rendered again.
    routes[index] = previousRoute?.path === route.path ? previousRoute : route;
    endKeys.set(routes[index], getEndKey(edges[index]!));
  };
  for (const [index, edge] of edges.entries()) {
    if (!edge) continue;
    const previousRoute = previous.routes[index];
    const isUnmoved = previousRoute && endKeys.get(previousRoute) === getEndKey(edge);
    setRoute(index, isUnmoved ? previousRoute : computeDirectRoute(edge.source, edge.target, axes[0], edge.lane));
    if (isUnmoved && hasLabels) labels[index] = previous.labels[index];
  }

  // Refining every route on each pointer event would drop frames, so it waits for the end of the drag.
  if (isLarge && useDragPositions.getState().size > 0) return;

  // Side streams come last, so that revealing one moves no other route or label.
  const indexes = [...edges.keys()]
    .filter((index) => edges[index])
    .sort((a, b) => Number(flowEdges[a]!.data!.isSideStream) - Number(flowEdges[b]!.data!.isSideStream));
  const routeDetour = searchDetour && createDetourRouter(boxes, searchDetour);
  for (const index of indexes) {
    const [edge, provisionalRoute] = [edges[index]!, routes[index]!];
    const isReusable = isLarge && provisionalRoute.isDetour;
    const route = findClearCurve(edge, axes, boxes) ?? routeDetour?.(edge, isReusable ? provisionalRoute : undefined);
    if (route) setRoute(index, route);
    else requestDetourModule();
    yield;
  }

  const [fontSize, obstacles] = [getLabelFontSize(scene.fontSize), [...boxes]];
  const area = inflateRect(computeSceneBounds(scene), LABEL_OVERHANG_EM * scene.fontSize);
  const mainRoutes = indexes.flatMap((index) => (flowEdges[index]!.data!.isSideStream ? [] : routes[index]!));
  for (const index of hasLabels ? indexes : []) {
    const hasProblem = designState.problems.some(({ edge }) => edge === index);
    const variants = listLabelVariants(designState.topology.edges[index]!, hasProblem, scene.fontSize);
    const label = flowEdges[index]!.data!.isQuiet
      ? undefined
      : placeLabel(
          routes[index]!,
          variants,
          { fontSize, area, obstacles, routes: mainRoutes },
          getTitleY(edges[index]!, routes[index]!),
        );
    labels[index] = JSON.stringify(label) === JSON.stringify(previous.labels[index]) ? previous.labels[index] : label;
    if (label) obstacles.push(label);
    yield;
  }
}

function updateGeometry(): void {
  isUpdateQueued = false;
  const geometry: EdgeGeometry = { routes: [], labels: [], isSettled: false };
  const steps = computeGeometry(geometry, useEdgeGeometry.getState());
  const runSlice = () => {
    const deadlineMs = isLargeDesign(useDesign.getState())
      ? performance.now() + TIME_SLICE_MS
      : Number.POSITIVE_INFINITY;
    let isDone = steps.next().done;
    while (!isDone && performance.now() < deadlineMs) isDone = steps.next().done;
    const isSettled = !!isDone && detourModuleStatus !== "loading";
    useEdgeGeometry.setState({ routes: [...geometry.routes], labels: [...geometry.labels], isSettled });
    if (!isDone) sliceTimer = setTimeout(runSlice);
  };
  runSlice();
}

/** Waits for a microtask, by which time the scene and the edges both reflect the same design. */
function queueUpdate(): void {
  clearTimeout(sliceTimer);
  if (!isUpdateQueued) queueMicrotask(updateGeometry);
  isUpdateQueued = true;
}

useScene.subscribe(queueUpdate);
useFlowElements.subscribe(({ edges }, previous) => {
  if (edges.some((edge, index) => edge.data!.isQuiet !== previous.edges[index]?.data?.isQuiet)) queueUpdate();
});
