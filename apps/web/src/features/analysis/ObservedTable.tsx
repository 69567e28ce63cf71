import { compareWithObserved, OBSERVED_LABELS } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { getTaskLoads } from "@tuplescope/metrics";
import { useDesign } from "../../state/design/store";
import { useRun } from "../../state/run/store";

/** Puts the current run of a measured model beside what was observed on Storm. Renders nothing for another design. */
export function ObservedTable() {
  const { design, components } = useDesign((state) => state.topology);
  const snapshot = useRun((state) => state.frame?.snapshot);
  const getLoads = (id: string) => {
    const counts = snapshot?.components.find((component) => component.id === id);
    return counts ? getTaskLoads(counts, components.get(id)?.definition?.kind === "spout") : [];
  };
  const rows = compareWithObserved(design, getLoads, snapshot?.timeMs ?? 0);
  if (rows.length === 0) return null;
  return (
    <table className="table observed-table">
      <thead>
        <tr>
          {Object.values(OBSERVED_LABELS).map((label) => (
            <th key={label.code} scope="col">
              {formatMessage(label)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, observed, predicted }) => (
          <tr key={id}>
            <th scope="row">{id}</th>
            <td>{formatMessage(observed)}</td>
            <td>{formatMessage(predicted)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
