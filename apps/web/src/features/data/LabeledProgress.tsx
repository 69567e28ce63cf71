import { Progress } from "@mantine/core";
import { formatPercent } from "@tuplescope/core";
import { dataTexts as texts } from "./texts/messages";
import "@mantine/core/styles/Progress.layer.css";

export function LabeledProgress({ label, progress }: { label: string; progress: number }) {
  return (
    <div className="stack tight data-busy">
      <span className="muted">{texts.progress({ label, percent: formatPercent(progress) })}</span>
      <Progress aria-label={label} value={100 * progress} transitionDuration={0} />
    </div>
  );
}
