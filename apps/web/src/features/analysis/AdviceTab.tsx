import { EmptyState } from "../../workbench/panel/EmptyState";
import { AdviceCards } from "./AdviceCards";
import { useAdvice } from "./advice-store";
import { ObservedTable } from "./ObservedTable";
import { adviceTexts as texts } from "./texts/messages";

const MAX_ADVICE_ITEMS = 100;

export default function AdviceTab() {
  const { advice, unavailable } = useAdvice();
  return (
    <>
      {advice.length === 0 ? (
        <EmptyState noDataText={unavailable ? texts.unavailable() : texts.empty()} />
      ) : (
        <div className="advice-list">
          <AdviceCards advice={advice.slice(0, MAX_ADVICE_ITEMS)} showLocations />
        </div>
      )}
      <ObservedTable />
    </>
  );
}
