import { type Advice, getAdviceTitle } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { setSelection, useUi } from "../../state/view/store";
import { formatRichText } from "../../ui/rich-text";
import { revealSelection } from "../../workbench/viewport/viewport";
import { AdviceFixes } from "./AdviceFixes";
import { adviceTexts as texts } from "./texts/messages";
import "./analysis.css";

function selectAdviceTarget({ component, edges }: Advice): void {
  setSelection(edges.length === 1 ? { edges } : { components: [component] });
  revealSelection();
}

function AdviceCard({ advice, showLocation }: { advice: Advice; showLocation: boolean }) {
  const { kind, component, message, candidateFixes } = advice;
  const readOnly = useUi((state) => state.readOnly);
  return (
    <div className="callout advice" data-severity="warning" data-advice={kind}>
      <p>
        {formatRichText(showLocation ? texts.cardAtLocation : texts.card, {
          title: <b>{formatMessage(getAdviceTitle(kind))}</b>,
          location: (
            <button type="button" className="link" onClick={() => selectAdviceTarget(advice)}>
              {component}
            </button>
          ),
          text: formatMessage(message),
        })}
      </p>
      {!readOnly && candidateFixes.length > 0 && <AdviceFixes advice={advice} />}
    </div>
  );
}

export function AdviceCards({ advice, showLocations = false }: { advice: Advice[]; showLocations?: boolean }) {
  return advice.map((adviceItem) => (
    <AdviceCard key={`${adviceItem.kind} ${adviceItem.component}`} advice={adviceItem} showLocation={showLocations} />
  ));
}
