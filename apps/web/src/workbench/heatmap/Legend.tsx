import { createRange } from "@tuplescope/core";
import { useRun } from "../../state/run/store";
import { type HeatMode, useUi } from "../../state/view/store";
import { HEAT_LEVEL_COUNT } from "./heat-scale";
import { legendTexts as texts } from "./messages";

const HEAT_MODES: HeatMode[] = ["total", "minute", "rate", "busy", "queue"];

export function Legend() {
  const mode = useUi((state) => state.heatMode);
  // A probe records a history, and cannot read the queues.
  const unavailableMode = useRun((state) => (state.frame?.snapshot.observation ? "queue" : "minute"));
  return (
    <div className="legend">
      <select
        aria-label={texts.label()}
        value={mode}
        onChange={(event) => useUi.setState({ heatMode: event.target.value as HeatMode })}
      >
        {HEAT_MODES.filter((option) => option !== unavailableMode).map((option) => (
          <option key={option} value={option}>
            {texts.metric({ mode: option })}
          </option>
        ))}
      </select>
      <span className="legend-end">{texts.low({ mode })}</span>
      <span className="legend-scale">
        {createRange(HEAT_LEVEL_COUNT).map((index) => (
          <span key={index} data-heat={index + 1} />
        ))}
      </span>
      <span className="legend-end">{texts.high({ mode })}</span>
    </div>
  );
}
