import type { ResolvedComponent } from "@tuplescope/topology";
import type { Feature } from "../../state/registry/features";
import { createLazyComponent } from "../../ui/lazy/lazy-component";
import { useHasRun } from "../../workbench/panel/use-panel-tabs";

const ResultSection = createLazyComponent(() => import("./ResultSection"));

const hasState = ({ definition }: ResolvedComponent) => definition?.resultComparison !== undefined;

function ComponentResults({ component }: { component: ResolvedComponent }) {
  return useHasRun() && hasState(component) && <ResultSection component={component} />;
}

/** Shows the results of a stateful bolt in the inspector, above the settings that change them. */
export const resultsFeature: Feature = { ComponentSection: ComponentResults };
