import { hasMessageIds, listScriptIds, type Topology } from "@tuplescope/topology";
import { lazy } from "react";
import { hasComponents, useDesign } from "../../state/design/store";
import { features, type PanelTab } from "../../state/registry/features";
import { createLazyComponent } from "../../ui/lazy/lazy-component";
import { tabTexts } from "./bar/messages";
import { ProblemCount } from "./bar/ProblemCount";

const tracksTuples = ({ design }: Topology) => design.components.some(hasMessageIds);
const hasState = ({ components }: Topology) =>
  [...components.values()].some(({ definition }) => definition?.resultComparison);
const hasScripts = ({ design }: Topology) => listScriptIds(design).length > 0;
const showsPlacement = ({ design: { workers = 1 }, isObserved }: Topology) => workers > 1 || !!isObserved;
/** A probe records no tuples and no state. */
const isSimulated = ({ isObserved }: Topology) => !isObserved;

const BUILT_IN_TABS: PanelTab[] = [
  {
    id: "keys",
    label: tabTexts.keys(),
    description: tabTexts.keysHelp(),
    requiresRun: true,
    View: createLazyComponent(() => import("./KeysTab")),
  },
  {
    id: "tuples",
    label: tabTexts.tuples(),
    description: tabTexts.tuplesHelp(),
    isVisible: isSimulated,
    requiresRun: true,
    View: createLazyComponent(() => import("./TuplesTab")),
  },
  {
    // Lessons and rooms refer to the tab by this id.
    id: "log",
    label: tabTexts.console(),
    description: tabTexts.consoleHelp(),
    isVisible: isSimulated,
    requiresRun: true,
    isRelevant: hasScripts,
    View: createLazyComponent(() => import("./console/ConsoleTab")),
  },
  {
    id: "results",
    label: tabTexts.results(),
    description: tabTexts.resultsHelp(),
    isVisible: isSimulated,
    requiresRun: true,
    isRelevant: hasState,
    View: createLazyComponent(() => import("./ResultsTab")),
  },
  {
    id: "senders",
    label: tabTexts.senders(),
    description: tabTexts.sendersHelp(),
    requiresRun: true,
    isRelevant: showsPlacement,
    View: createLazyComponent(() => import("./SendersTab")),
  },
  {
    id: "trees",
    label: tabTexts.trees(),
    description: tabTexts.treesHelp(),
    isVisible: isSimulated,
    requiresRun: true,
    isRelevant: tracksTuples,
    View: createLazyComponent(() => import("./TreesTab")),
  },
  {
    id: "load",
    label: tabTexts.load(),
    description: tabTexts.loadHelp(),
    requiresRun: true,
    View: lazy(() => import("./LoadTab")),
  },
  {
    id: "placement",
    label: tabTexts.placement(),
    description: tabTexts.placementHelp(),
    isRelevant: (topology) =>
      showsPlacement(topology) || !!(topology.design.workerCores || topology.design.ackerCostMs),
    View: createLazyComponent(() => import("./PlacementTab")),
  },
  {
    id: "problems",
    label: tabTexts.problems(),
    description: tabTexts.problemsHelp(),
    isVisible: isSimulated,
    Badge: ProblemCount,
    // An empty design always has the missing-spout problem, which is not yet a user error.
    isRelevant: () => hasComponents() && useDesign.getState().problems.length > 0,
    View: createLazyComponent(() => import("./ProblemsTab")),
  },
];

export function listTabs(): PanelTab[] {
  return [...BUILT_IN_TABS, ...features.flatMap(({ tabs = [] }) => tabs)];
}
