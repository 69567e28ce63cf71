import { useAssignment } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { formatRichText } from "../../ui/rich-text";
import { StateList } from "../../ui/StateList";
import { EmptyState } from "./EmptyState";
import { useFocusedComponent } from "./focus";
import { resultsTexts } from "./messages";

export default function ResultsTab() {
  const component = useFocusedComponent("to");
  const componentAssignment = useAssignment().components.get(component?.id ?? "");
  const detail = useRunQuery(component && { type: "results", component: component.id });
  if (!componentAssignment || !detail) return <EmptyState />;
  if (!detail.states.some(Boolean)) {
    return <p className="empty">{resultsTexts.noState({ id: componentAssignment.id })}</p>;
  }
  return (
    <>
      <p className="panel-note">{formatRichText(resultsTexts.note, { id: <b>{componentAssignment.id}</b> })}</p>
      <div className="cards narrow">
        {detail.states.map((state, taskIndex) => {
          const task = componentAssignment.firstTask + taskIndex;
          return (
            <section key={task} className="card" aria-label={resultsTexts.task({ task })}>
              <b>{resultsTexts.task({ task })}</b>
              {state && <StateList state={state} keyFields={component?.stateKeyFields} />}
            </section>
          );
        })}
      </div>
    </>
  );
}
