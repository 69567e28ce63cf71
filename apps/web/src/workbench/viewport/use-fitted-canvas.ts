import { useEffect } from "react";
import { useDesign } from "../../state/design/store";
import { fitView } from "./viewport";

const FIT_DEBOUNCE_MS = 60;

/** Fits the design to the viewport whenever the canvas is resized or the task count changes. */
export function useFittedCanvas(): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const scheduleFit = () => {
      clearTimeout(timer);
      timer = setTimeout(fitView, FIT_DEBOUNCE_MS);
    };
    const observer = new ResizeObserver(scheduleFit);
    const canvas = document.querySelector(".canvas");
    if (canvas) observer.observe(canvas);
    const unsubscribe = useDesign.subscribe(
      ({ assignment }, previousState) => assignment.taskCount !== previousState.assignment.taskCount && scheduleFit(),
    );
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      unsubscribe();
    };
  }, []);
}
