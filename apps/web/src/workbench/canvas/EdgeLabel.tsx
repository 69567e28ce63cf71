import { formatEdgeName, type Problem } from "@tuplescope/topology";
import { EdgeLabelRenderer } from "@xyflow/react";
import type { CSSProperties } from "react";
import { useDesign } from "../../state/design/store";
import { formatCompact, formatRate } from "../../ui/format";
import { useEdgeGeometry } from "./edge-geometry";
import { useCanvasFrames } from "./frames";
import { canvasTexts } from "./messages";
import { ProblemBadge } from "./ProblemBadge";

/** Shows the edge's rate while the run is running, and its tuple count otherwise. */
function TrafficCaption({ index, declaredTypes }: { index: number; declaredTypes: string }) {
  // Storm declares no types, so those of an observed topology's design are only defaults.
  const keyTypes = useDesign((state) => (state.topology.isObserved ? "" : declaredTypes));
  const traffic = useCanvasFrames(({ frame, baselineFrame }) => {
    const [snapshot, previousSnapshot] = [frame?.snapshot, baselineFrame?.snapshot];
    const [counts, previousCounts] = [snapshot?.edges[index], previousSnapshot?.edges[index]];
    if (!snapshot || !counts) return "";
    if (snapshot.status !== "running") return canvasTexts.sent({ count: formatCompact(counts.transferred, 10_000) });
    const spanMs = snapshot.timeMs - (previousSnapshot?.timeMs ?? 0);
    return formatRate(spanMs > 0 ? ((counts.transferred - (previousCounts?.transferred ?? 0)) * 1000) / spanMs : 0);
  });
  return (
    <small>{keyTypes && traffic ? canvasTexts.captionWithTypes({ keyTypes, traffic }) : keyTypes || traffic}</small>
  );
}

interface Props {
  index: number;
  problem: Problem | undefined;
  stateAttributes: object;
}

/** A click on the label bubbles through the portal to React Flow's edge, which handles selection and modifier keys. */
export function EdgeLabel({ index, problem, stateAttributes }: Props) {
  const edge = useDesign((state) => state.design.edges[index]);
  const label = useEdgeGeometry((state) => state.labels[index]);
  if (!edge || !label) return null;
  const { x, y, width, height, variant, heightAboveLine } = label;
  return (
    <EdgeLabelRenderer>
      <div
        className="edge-label nopan nokey"
        style={{ left: x, top: y, width, height, "--stem-height": `${heightAboveLine ?? 0}px` } as CSSProperties}
        data-above={heightAboveLine !== undefined || undefined}
        {...stateAttributes}
      >
        <button type="button" tabIndex={-1} title={formatEdgeName(edge)} data-edge={formatEdgeName(edge)}>
          <ProblemBadge problem={problem} />
          <span>
            {variant.lines.map((line) => (
              <span key={line}>{line}</span>
            ))}
          </span>
        </button>
        {variant.caption && <TrafficCaption index={index} declaredTypes={variant.caption.keyTypes} />}
      </div>
    </EdgeLabelRenderer>
  );
}
