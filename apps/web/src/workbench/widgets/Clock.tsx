import { runTexts } from "../../state/run/messages";
import { useRun } from "../../state/run/store";
import { formatClock } from "../../ui/format";

export function Clock() {
  const timeText = useRun((state) => formatClock(state.frame?.snapshot.timeMs ?? 0));
  const isRealTime = useRun((state) => state.frame?.snapshot.engine !== undefined);
  return (
    <span className="clock" title={isRealTime ? runTexts.realTime() : runTexts.virtualTime()}>
      {timeText}
    </span>
  );
}
