import { getAdviceTitle } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { Lightbulb } from "lucide-react";
import { showTab } from "../../state/view/store";
import { useAdvice } from "./advice-store";
import "./analysis.css";

export default function AdviceBadge({ component }: { component: string }) {
  const [firstAdvice, ...otherAdvice] = useAdvice((state) => state.advice).filter(
    (adviceItem) => adviceItem.component === component,
  );
  return (
    firstAdvice && (
      <button
        type="button"
        className="advice-badge nodrag no-export"
        tabIndex={-1}
        title={formatMessage(firstAdvice.message)}
        onClick={() => showTab("advice")}
      >
        <Lightbulb size={12} aria-hidden />
        {formatMessage(getAdviceTitle(firstAdvice.kind))}
        {otherAdvice.length > 0 && ` +${otherAdvice.length}`}
      </button>
    )
  );
}
