import { useDesign } from "../../state/design/store";
import { useAssignment } from "../../state/run/store";
import { ComponentIcon } from "../../ui/ComponentIcon";
import { LiveHeatmap, LiveSkew } from "../canvas/LiveHeatmap";
import { useFocusedComponent } from "../panel/focus";
import { readOnlyTexts } from "./messages";

const MAX_HEATMAPS = 4;

/**
 * Repeats the heatmaps of the focused and the parallel components at full size, since the canvas is illegible on a
 * phone.
 */
export function HeatmapList() {
  const { components } = useDesign((state) => state.topology);
  const assignment = useAssignment();
  const focusedComponent = useFocusedComponent("to");
  const parallelComponents = [...components.values()].filter(({ id }) => assignment.components.get(id)!.taskCount > 1);
  const visibleComponents = [
    ...new Set([...(focusedComponent ? [focusedComponent] : []), ...parallelComponents]),
  ].slice(0, MAX_HEATMAPS);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide heatmap must be scrollable by keyboard
    <section className="heatmap-list" aria-label={readOnlyTexts.heatmaps()} tabIndex={0}>
      {visibleComponents.map((component) => (
        <div key={component.id} className="node">
          <div className="node-title">
            {component.definition && <ComponentIcon definition={component.definition} />}
            <b>{component.id}</b>
            <LiveSkew component={component} />
          </div>
          <LiveHeatmap component={component} componentAssignment={assignment.components.get(component.id)!} />
        </div>
      ))}
    </section>
  );
}
