import { Button, NativeSelect } from "@mantine/core";
import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-react";
import { setSpeed, toggleRun } from "../../state/run/controls";
import { runTexts } from "../../state/run/messages";
import { listSpeedOptions, parseSpeed, useRunAction } from "../../state/run/run-action";
import { getUnsupportedReason, useRun } from "../../state/run/store";
import { Clock } from "../widgets/Clock";
import { CommandIcon } from "../widgets/CommandIcon";
import { Slot } from "../widgets/Slot";

export function RunControls() {
  const speed = useRun((state) => state.speed);
  const speedUnsupportedReason = useRun((state) => getUnsupportedReason("speed", state));
  const action = useRunAction();
  const Icon = action === "pause" ? Pause : Play;

  return (
    <div className="row">
      <Button w={104} leftSection={<Icon size={14} fill="currentColor" />} onClick={toggleRun}>
        {runTexts[action]()}
      </Button>
      <CommandIcon id="step-back" icon={StepBack} />
      <CommandIcon id="step" icon={StepForward} />
      <CommandIcon id="reset" icon={RotateCcw} />
      <NativeSelect
        aria-label={runTexts.speed()}
        title={speedUnsupportedReason}
        value={String(speed)}
        data={listSpeedOptions().map((option) => ({
          ...option,
          disabled: !!speedUnsupportedReason && option.value !== "1" && option.value !== "max",
        }))}
        onChange={({ target: { value } }) => setSpeed(parseSpeed(value))}
      />
      <Clock />
      <Slot name="ToolbarItem" />
    </div>
  );
}
