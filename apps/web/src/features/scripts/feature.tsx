import { isScriptedEdge, type ResolvedComponent } from "@tuplescope/topology";
import { lazy } from "react";
import { setSyntaxChecker, useDesign } from "../../state/design/store";
import { type Feature, features } from "../../state/registry/features";
import { formatFailure, useFailure } from "./use-failure";

const ScriptSection = lazy(() => import("./ScriptSection"));
const GroupingScriptSection = lazy(() => import("./GroupingScriptSection"));
const ScriptRoute = lazy(() => import("./ScriptRoute"));

const isScript = ({ definition }: ResolvedComponent) => !!definition?.runsInSandbox;

function FailureNote({ component }: { component: ResolvedComponent }) {
  const text = formatFailure(useFailure(component.id));
  return (
    text && (
      <div data-severity="error">
        <div className="node-problem">{text}</div>
      </div>
    )
  );
}

export const scriptsFeature: Feature = {
  ComponentSection: ({ component }) => isScript(component) && <ScriptSection component={component} />,
  GroupingSection: ({ edge }) => isScriptedEdge(edge.source) && <GroupingScriptSection edge={edge} />,
  ScriptRoute,
  NodeNote: FailureNote,
};

const unsubscribe = useDesign.subscribe(({ design }) => {
  if (!features.includes(scriptsFeature) || !design.edges.some(isScriptedEdge)) return;
  unsubscribe();
  // If the parser cannot be loaded, the run reports a syntax error instead.
  import("@tuplescope/components/script-analysis").then(
    ({ findSyntaxError }) => setSyntaxChecker(findSyntaxError),
    () => {},
  );
});
