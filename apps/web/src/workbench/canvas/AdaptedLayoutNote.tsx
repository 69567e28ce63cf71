import { useDesign } from "../../state/design/store";
import { applyViewLayout, useViewLayout } from "../../state/design/view-layout";
import { restoreSavedLayout } from "../viewport/adapt-layout";
import { canvasTexts } from "./messages";

/** Says that the canvas displays other positions than the design's own, and offers those. */
export function AdaptedLayoutNote() {
  const { viewLayout } = useViewLayout();
  const isAdapted = useDesign(({ design }) => applyViewLayout(design, viewLayout) !== design);
  if (!isAdapted) return null;
  return (
    <span className="adapted-layout-note">
      <span>{canvasTexts.layoutAdapted()} </span>
      <button type="button" className="link" onClick={restoreSavedLayout}>
        {canvasTexts.restoreLayout()}
      </button>
    </span>
  );
}
