import { Button } from "@mantine/core";
import type { Json } from "@tuplescope/core";
import type { ResolvedComponent } from "@tuplescope/topology";
import { useAssignment } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { showTab } from "../../state/view/store";
import { Section } from "../../ui/Section";
import { formatStateValue, StateEntryName } from "../../ui/StateList";
import { resultSectionTexts } from "./messages";
import "./results.css";

/** results.css reserves this many rows, so that the settings below do not move during a run. */
const MAX_ROWS = 4;

const getSortKey = (value: Json) => (typeof value === "object" ? 0 : Number(value) || 0);

/** The largest entries of all tasks of a bolt. Entries are not merged, so a split key shows as two rows. */
export default function ResultSection({ component: { id, stateKeyFields = [] } }: { component: ResolvedComponent }) {
  const firstTask = useAssignment().components.get(id)?.firstTask ?? 0;
  const rows = (useRunQuery({ type: "results", component: id })?.states ?? [])
    .flatMap((state, taskIndex) =>
      (state?.entries ?? []).map(([name, value]) => ({ name, value, task: firstTask + taskIndex })),
    )
    .toSorted((a, b) => getSortKey(b.value) - getSortKey(a.value))
    .slice(0, MAX_ROWS);
  return (
    <Section title={resultSectionTexts.title()}>
      <ul className="top-results">
        {rows.length === 0 && <li className="muted">{resultSectionTexts.empty()}</li>}
        {rows.map(({ name, value, task }) => (
          <li key={`${task} ${name}`}>
            <span className="mono">
              <StateEntryName name={name} keyFields={stateKeyFields} />
            </span>{" "}
            <b>{formatStateValue(value)}</b> <span className="muted">{resultSectionTexts.task({ task })}</span>
          </li>
        ))}
      </ul>
      <Button variant="default" className="start" size="compact-xs" onClick={() => showTab("results")}>
        {resultSectionTexts.showAll()}
      </Button>
    </Section>
  );
}
