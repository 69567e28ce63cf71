import "./uneven-shuffle.css";
import { CloseButton } from "@mantine/core";
import { type Assignment, disableLoadAwareShuffle, getSettings, type Topology } from "@tuplescope/topology";
import { useState } from "react";
import { editDesign, useDesign } from "../../../state/design/store";
import { type RunFrame, useAssignment } from "../../../state/run/store";
import { useUi } from "../../../state/view/store";
import { formatSentences } from "../../../ui/format";
import { useCanvasFrames } from "../frames";
import { findUnevenShuffleCauses } from "./causes";
import { unevenShuffleMessages as messages, unevenShuffleTexts as texts } from "./messages";

/** Describes one uneven bolt, because the fix applies to all. Prefers a bolt whose cause is not random choice. */
function describeUnevenBolt(topology: Topology, assignment: Assignment, frame: RunFrame): string | undefined {
  if (!getSettings(topology.design).loadAwareShuffle) return undefined;
  const { edges, status } = frame.snapshot;
  const unevenBolts = [...topology.components.values()].flatMap((bolt) => {
    const loads = frame.components.get(bolt.id)?.executed;
    if (!loads || loads.length !== assignment.components.get(bolt.id)?.taskCount) return [];
    const causes = findUnevenShuffleCauses(bolt, assignment, { loads, edges, hasEnded: status === "ended" });
    return causes.length > 0 ? [{ id: bolt.id, causes }] : [];
  });
  const bolt = unevenBolts.find(({ causes }) => !causes.includes("randomChoice")) ?? unevenBolts[0];
  return bolt && formatSentences(messages.uneven({ id: bolt.id }), ...bolt.causes.map((cause) => messages[cause]()));
}

/** Explains above the canvas why load-aware shuffle loads a bolt's tasks unevenly, and offers round-robin shuffle. */
export default function UnevenShuffleNote() {
  const topology = useDesign((state) => state.topology);
  const assignment = useAssignment();
  const readOnly = useUi((state) => state.readOnly);
  const text = useCanvasFrames(({ frame }) => frame && describeUnevenBolt(topology, assignment, frame));
  const [dismissedText, setDismissedText] = useState<string>();
  if (!text || text === dismissedText) return null;
  return (
    <div className="uneven-shuffle-note">
      <span>
        {text}{" "}
        {!readOnly && (
          <button
            type="button"
            className="link"
            title={texts.fixDescription()}
            onClick={() => editDesign(disableLoadAwareShuffle)}
          >
            {texts.fix()}
          </button>
        )}
      </span>
      <CloseButton size="sm" aria-label={texts.dismiss()} onClick={() => setDismissedText(text)} />
    </div>
  );
}
