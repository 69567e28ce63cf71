import { lazy, Suspense } from "react";
import { useDesign } from "../../state/design/store";
import type { Feature } from "../../state/registry/features";
import { useRun } from "../../state/run/store";
import { useAdvice } from "./advice-store";
import { EdgeAnalysis } from "./EdgeAnalysis";
import { adviceTabTexts, analysisLabels as texts } from "./messages";
import { openCompare } from "./open-compare";

const AdviceBadge = lazy(() => import("./AdviceBadge"));
const AdviceSection = lazy(() => import("./AdviceSection"));

const hasEdges = () => useDesign.getState().design.edges.length > 0;
const useHasAdvice = (id: string) => useAdvice(({ advice }) => advice.some(({ component }) => component === id));

// Advice requires a run, so the advice rules are lazy-loaded when the first run starts.
const unsubscribe = useRun.subscribe(({ runId }) => {
  if (!runId) return;
  unsubscribe();
  void import("./watch-advice").then(({ watchAdvice }) => watchAdvice());
});

function AdviceCount() {
  const count = useAdvice(({ advice }) => advice.length);
  return (
    count > 0 && (
      <span className="count" data-severity="warning">
        {count}
      </span>
    )
  );
}

export const analysisFeature: Feature = {
  commands: [
    {
      id: "compare",
      group: "run",
      label: texts.compareCommand(),
      isEnabled: hasEdges,
      run: () => openCompare("variants"),
    },
    { id: "sweep", group: "run", label: texts.sweepCommand(), isEnabled: hasEdges, run: () => openCompare("sweep") },
  ],
  tabs: [
    {
      id: "advice",
      label: adviceTabTexts.label(),
      description: adviceTabTexts.description(),
      requiresRun: true,
      isRelevant: () => useAdvice.getState().advice.length > 0,
      subscribe: useAdvice.subscribe,
      Badge: AdviceCount,
      View: lazy(() => import("./AdviceTab")),
    },
  ],
  EdgeSection: EdgeAnalysis,
  ComponentSection: ({ component: { id } }) =>
    useHasAdvice(id) && (
      <Suspense>
        <AdviceSection component={id} />
      </Suspense>
    ),
  TopicAction: lazy(() => import("./PartitionSweepButton")),
  NodeNote: ({ component: { id } }) => useHasAdvice(id) && <AdviceBadge component={id} />,
};
