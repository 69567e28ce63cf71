import type { ConsoleLine } from "@tuplescope/metrics";
import { Fragment } from "react";
import { useDesign } from "../../../state/design/store";
import { TupleValue } from "../../../ui/keys/TupleValue";

/** The values of an executed tuple, with its key in color, or the text of a log line. */
export function LineContent({ line }: { line: ConsoleLine }) {
  const edges = useDesign((state) => state.topology.edges);
  if ("message" in line) return <span className="console-message">{line.message}</span>;
  return line.values.map((_, column) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a value is identified by its column
    <Fragment key={column}>
      {column > 0 && ", "}
      <TupleValue values={line.values} column={column} keyColumns={edges[line.edge]?.keyColumns ?? []} />
    </Fragment>
  ));
}
