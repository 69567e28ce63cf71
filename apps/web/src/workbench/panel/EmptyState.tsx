import { panelTexts } from "./messages";

/** The content of a view that has no data yet. */
export function EmptyState({ noDataText = panelTexts.noData() }: { noDataText?: string }) {
  return <p className="empty">{noDataText}</p>;
}
