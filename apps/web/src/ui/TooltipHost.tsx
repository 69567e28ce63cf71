import { Tooltip } from "@mantine/core";
import { useEffect, useState } from "react";
import "@mantine/core/styles/Tooltip.layer.css";

/** Returns the element whose tooltip `event` shows, or null. A touch shows only why a control is disabled. */
function findTooltipTarget(event: Event): HTMLElement | null {
  const element = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-tooltip]") : null;
  if (element?.ariaDisabled === "true") return element;
  if (event instanceof PointerEvent)
    return event.type === "pointerover" && event.pointerType !== "touch" ? element : null;
  return element?.matches(":focus-visible") ? element : null;
}

/**
 * Shows the `data-tooltip` and `aria-description` of the hovered or focused element. One instance serves the page, so
 * that the first page load omits the positioning library.
 */
export default function TooltipHost() {
  // This module may finish loading while the pointer is already over a control.
  const [target, setTarget] = useState(() =>
    matchMedia("(hover)").matches ? document.querySelector<HTMLElement>("[data-tooltip]:hover") : null,
  );
  useEffect(() => {
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    for (const type of ["pointerover", "pointerdown", "focusin"])
      addEventListener(type, (event) => setTarget(findTooltipTarget(event)), options);
    for (const type of ["keydown", "focusout", "scroll"]) addEventListener(type, () => setTarget(null), options);
    return () => controller.abort();
  }, []);
  if (!target?.isConnected) return null;
  return (
    <Tooltip
      opened
      multiline
      aria-hidden
      className="tooltip"
      target={target}
      position={target.dataset.tooltipSide === "right" ? "right" : "bottom"}
      transitionProps={{ duration: 0 }}
      label={
        <>
          <b>{target.dataset.tooltip}</b>
          <p>{target.getAttribute("aria-description")}</p>
        </>
      }
    />
  );
}
