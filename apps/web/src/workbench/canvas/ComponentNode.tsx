import { DEFAULT_STREAM } from "@tuplescope/components";
import { sumValues } from "@tuplescope/core";
import { computeGridGeometry, type Problem } from "@tuplescope/topology";
import { Handle, type NodeProps, Position } from "@xyflow/react";
import { Fragment, memo } from "react";
import { useShallow } from "zustand/react/shallow";
import { useDesign } from "../../state/design/store";
import { useAssumptions } from "../../state/design/use-assumptions";
import { useAssignment } from "../../state/run/store";
import { ComponentIcon } from "../../ui/ComponentIcon";
import { formatCompact, formatSentences } from "../../ui/format";
import { partitionTexts } from "../heatmap/messages";
import { hasBacklog } from "../heatmap/partition-lags";
import { useIsLargeDesign, useMinFontSize } from "../viewport/level-of-detail";
import { toComponentId } from "../viewport/node-ids";
import { useScene } from "../viewport/scene";
import { estimateTextWidth, splitIntoSegments } from "../viewport/text-metrics";
import { Slot } from "../widgets/Slot";
import { AssumedMetric } from "./AssumedMetric";
import { useCanvasFrames } from "./frames";
import { HeatStripes } from "./HeatStripes";
import { LiveHeatmap, LiveSkew, type NodeContentProps } from "./LiveHeatmap";
import { selectNodeMetric } from "./node-metric";
import { Parallelism } from "./Parallelism";
import { ProblemBadge } from "./ProblemBadge";

/** The width of the icon and the long form of the skew in a title row, in em. */
const LONG_SKEW_WIDTH_EM = 11;
const TITLE_FONT_SIZE = 15;

type ContentProps = NodeContentProps & { problem: Problem | undefined };

function StreamList({ component: { streams } }: NodeContentProps) {
  return (
    <div className="node-streams">
      {streams?.map(({ name, fields }) => {
        const text = `${name === DEFAULT_STREAM ? "" : `${name} `}(${fields.map((field) => field.name).join(", ")})`;
        return (
          <div key={name} title={text}>
            {text}
          </div>
        );
      })}
    </div>
  );
}

/** A component's whole id, which wraps between its words. */
function NodeName({ id }: { id: string }) {
  return (
    <b>
      {splitIntoSegments(id).map((segment, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: segments have no identity
        <Fragment key={index}>
          {segment}
          <wbr />
        </Fragment>
      ))}
    </b>
  );
}

function LiveMetric({ component, isCompact }: NodeContentProps & { isCompact?: boolean | undefined }) {
  const { id } = component;
  const metric = useCanvasFrames(
    useShallow(({ frame }) => {
      const counts = frame?.components.get(id);
      return counts && selectNodeMetric(counts, component, isCompact ? "compact" : "normal");
    }),
  );
  const assumption = useAssumptions().components.get(id);
  if (assumption) return <AssumedMetric id={id} assumption={assumption} isCompact={isCompact} />;
  return (
    <span className="node-metric" data-hot={metric?.isHot || undefined}>
      {metric?.text}
    </span>
  );
}

function TopicSummary({ componentAssignment: { id, partitionCount: count = 0 } }: NodeContentProps) {
  const topic = useCanvasFrames(({ frame }) => frame?.components.get(id)?.topic);
  return (
    <div className="node-topic" data-hot={(topic && hasBacklog(topic)) || undefined}>
      {topic
        ? partitionTexts.summaryWithLag({ count, lag: formatCompact(sumValues(topic.lags)) })
        : partitionTexts.summary({ count })}
    </div>
  );
}

function FullContent({ problem, ...props }: ContentProps) {
  const { component, componentAssignment } = props;
  const fontSize = useMinFontSize();
  const spareWidth = computeGridGeometry(componentAssignment).width - estimateTextWidth(component.id) * TITLE_FONT_SIZE;
  return (
    <>
      <div className="node-title">
        {component.definition && <ComponentIcon definition={component.definition} />}
        <NodeName id={component.id} />
        <ProblemBadge problem={problem} />
        <LiveSkew component={component} isShort={spareWidth < LONG_SKEW_WIDTH_EM * fontSize} />
      </div>
      <Parallelism {...props} />
      {componentAssignment.partitionCount && <TopicSummary {...props} />}
      <LiveHeatmap {...props} fontSize={fontSize} />
      <StreamList {...props} />
      {problem && <div className="node-problem">{formatSentences(problem.message, problem.remedy)}</div>}
      <Slot name="NodeNote" component={component} />
    </>
  );
}

function CellsContent({ problem, ...props }: ContentProps) {
  return (
    <>
      <div className="node-title">
        <NodeName id={props.component.id} />
        <ProblemBadge problem={problem} />
        <LiveMetric {...props} />
      </div>
      <LiveHeatmap {...props} fontSize={useMinFontSize()} />
    </>
  );
}

function OverviewContent({ problem, isCompact, ...props }: ContentProps & { isCompact: boolean | undefined }) {
  return (
    <>
      <div className="node-title">
        <NodeName id={props.component.id} />
      </div>
      <div className="node-summary" data-compact={isCompact || undefined}>
        <HeatStripes {...props} />
        <div className="node-status">
          <ProblemBadge problem={problem} />
          <LiveMetric {...props} isCompact={isCompact || !!problem} />
        </div>
      </div>
    </>
  );
}

/** A component at the level of detail that is legible at the current zoom. */
export const ComponentNode = memo(({ id: nodeId }: NodeProps) => {
  const id = useDesign(() => toComponentId(nodeId));
  const component = useDesign((state) => state.topology.components.get(id));
  const problem = useDesign((state) => state.problems.find((candidate) => candidate.component === id));
  const componentAssignment = useAssignment().components.get(id);
  const isAssumed = useAssumptions().components.has(id);
  const isObserved = useDesign((state) => state.topology.isObserved);
  const isLarge = useIsLargeDesign();
  const [detail, width, height, isCompact, maxHeight] = useScene(
    useShallow(({ components }) => {
      const box = components.get(id);
      return [box?.detail, box?.width, box?.height, box?.isCompact, box?.maxHeight] as const;
    }),
  );
  if (!component || !componentAssignment) return null;
  const { definition, streams, inputs, outputs } = component;
  const contentProps = { component, componentAssignment, problem };

  return (
    <div
      className={isLarge && (detail === "full" || detail === "cells") ? "node layered" : "node"}
      data-component={id}
      data-detail={detail}
      data-kind={definition?.kind}
      data-stand-in={(definition?.isStandIn && !isObserved) || undefined}
      data-unmeasured={isAssumed || undefined}
      data-severity={problem?.severity}
      title={detail === "outline" ? id : undefined}
      style={detail === "full" ? { width, maxHeight } : { width, height }}
    >
      {(definition?.kind !== "spout" || inputs.length > 0) && (
        <Handle type="target" position={Position.Left} data-connected={inputs.length > 0 || undefined} />
      )}
      {detail === "full" && <FullContent {...contentProps} />}
      {detail === "cells" && <CellsContent {...contentProps} />}
      {detail === "overview" && <OverviewContent {...contentProps} isCompact={isCompact} />}
      {detail === "outline" && <HeatStripes {...contentProps} />}
      <Handle
        type="source"
        position={Position.Right}
        data-unused={(streams?.length === 0 && outputs.length === 0) || undefined}
      />
    </div>
  );
});
