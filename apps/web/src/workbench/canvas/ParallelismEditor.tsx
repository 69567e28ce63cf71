import { getExecutorCount, getTaskCount, LIMITS } from "@tuplescope/topology";
import { changeComponent } from "../editing/actions";
import { revealSelection } from "../viewport/viewport";
import type { NodeContentProps } from "./LiveHeatmap";
import { canvasTexts } from "./messages";

interface StepperProps {
  id: string;
  setting: "executors" | "tasks";
  value: number;
}

function Stepper({ id, setting, value }: StepperProps) {
  const renderButton = (nextValue: number, sign: string, label: string) => (
    <button
      type="button"
      className="nodrag"
      tabIndex={-1}
      aria-label={label}
      disabled={nextValue < 1 || nextValue > LIMITS.tasksPerComponent}
      onClick={({ currentTarget }) => {
        changeComponent(id, { [setting]: nextValue });
        // The node may outgrow the viewport. Defer fitting, so that the button stays under the pointer between clicks.
        currentTarget.addEventListener("pointerleave", revealSelection, { once: true });
      }}
    >
      {sign}
    </button>
  );
  return (
    <span className="stepper">
      {renderButton(value - 1, "−", canvasTexts.fewer({ setting, id }))}
      {canvasTexts.stepperCount({ setting, count: value })}
      {renderButton(value + 1, "+", canvasTexts.more({ setting, id }))}
    </span>
  );
}

export function ParallelismEditor({ component: { id, source } }: NodeContentProps) {
  return (
    <>
      <Stepper id={id} setting="executors" value={getExecutorCount(source)} />
      <Stepper id={id} setting="tasks" value={getTaskCount(source)} />
    </>
  );
}
