import type { Assumption } from "@tuplescope/topology";
import type { MouseEvent } from "react";
import { listCommands, runCommand } from "../../state/commands/commands";
import { setSelection, useUi } from "../../state/view/store";
import { metricTexts } from "./messages";

interface Props {
  id: string;
  assumption: Assumption;
  isCompact: boolean | undefined;
}

/** Takes the place of a figure that is not a measurement. For synthetic keys, a click leads to real ones. */
export function AssumedMetric({ id, assumption, isCompact }: Props) {
  const isReadOnly = useUi((state) => state.readOnly);
  const metric = metricTexts.assumed({ length: isCompact ? "compact" : "normal" });
  const label = metricTexts.supplyKeys({ figure: metric, id });
  // A one-file page and the embed have no such command.
  const canSupplyKeys = !isReadOnly && listCommands().some((command) => command.id === "supply-keys");
  const supplyKeys = (event: MouseEvent) => {
    event.stopPropagation();
    setSelection({ components: [id] });
    runCommand("supply-keys");
  };
  return (
    <span className="node-metric" data-assumed-figure>
      {assumption === "syntheticKeys" && canSupplyKeys ? (
        <button type="button" className="link nodrag" title={label} aria-label={label} onClick={supplyKeys}>
          {metric}
        </button>
      ) : (
        metric
      )}
    </span>
  );
}
