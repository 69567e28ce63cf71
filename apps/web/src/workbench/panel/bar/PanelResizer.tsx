import type { KeyboardEvent, PointerEvent } from "react";
import { tabTexts } from "./messages";

/** The height of the panel's body, in percent of the window height. */
export const HEIGHT_PERCENT = { initial: 27, min: 10, max: 70, step: 5 };

/** The draggable top border of the panel. `height` is in the unit of `HEIGHT_PERCENT`. */
export function PanelResizer({ height, onResize }: { height: number; onResize(height: number): void }) {
  const resizePanel = (percent: number) =>
    onResize(Math.round(Math.min(HEIGHT_PERCENT.max, Math.max(HEIGHT_PERCENT.min, percent))));
  const onPointerMove = ({ currentTarget, pointerId, clientY }: PointerEvent) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    resizePanel(height + (100 * (currentTarget.parentElement!.getBoundingClientRect().top - clientY)) / innerHeight);
  };
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === "ArrowUp" || key === "ArrowDown")
      resizePanel(height + (key === "ArrowUp" ? HEIGHT_PERCENT.step : -HEIGHT_PERCENT.step));
  };
  return (
    <hr
      className="resizer"
      aria-label={tabTexts.height()}
      aria-valuenow={height}
      tabIndex={0}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}
