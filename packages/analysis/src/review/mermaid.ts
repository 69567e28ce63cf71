import { DEFAULT_STREAM } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { getEffectiveTaskCount, getStreamName, resolveTopology } from "@tuplescope/topology";
import { collectBoltMetrics, formatGrouping, type MeasuredDesign } from "./bolt-changes";
import { reviewMessages as messages } from "./messages";
import { MIN_NOTABLE_SKEW } from "./review-tables";

/** A longer row of nodes is too small to read at a pull request's width. */
const MAX_HORIZONTAL_NODES = 4;

/** Writes every character that Mermaid or its Markdown labels could interpret as an entity code. */
function escapeLabel(text: string): string {
  return text.replace(/(?<=[\p{L}\p{N}])[-_.](?=[\p{L}\p{N}])|([^\p{L}\p{N} ])/gu, (match, special?: string) =>
    special ? `#${special.codePointAt(0)};` : match,
  );
}

const formatLabel = (...lines: (string | false)[]) =>
  `"${lines.flatMap((line) => (line ? escapeLabel(line) : [])).join("<br>")}"`;

/** Returns the design's graph as a Mermaid flowchart. Skewed bolts, and those in `changedIds`, stand out. */
export function formatMermaidGraph(measured: MeasuredDesign, changedIds: readonly string[]): string {
  const { design } = measured;
  const { components, edges } = resolveTopology(design);
  const boltMetrics = collectBoltMetrics(measured);
  const nodeIds = new Map(components.keys().map((id, index) => [id, `n${index}`]));
  const nodeLines = [...components.values()].flatMap(({ id, source, definition }) => {
    const skew = boltMetrics.get(id)?.skew ?? 0;
    const isSkewed = skew >= MIN_NOTABLE_SKEW;
    const tasks = formatMessage(messages.nodeTasks({ count: getEffectiveTaskCount(design, source) }));
    const label = formatLabel(id, isSkewed ? `${tasks}, ${formatMessage(messages.skew({ skew }))}` : tasks);
    const nodeId = nodeIds.get(id)!;
    const styles = [...(isSkewed ? ["stroke:#d13a16"] : []), ...(changedIds.includes(id) ? ["stroke-width:4px"] : [])];
    const shape = definition?.kind === "spout" ? `([${label}])` : `[${label}]`;
    return [`${nodeId}${shape}`, ...(styles.length > 0 ? [`style ${nodeId} ${styles}`] : [])];
  });
  const edgeLines = edges.flatMap((edge) => {
    const { source, replaced } = edge;
    const stream = getStreamName(source);
    const label = formatLabel(stream !== DEFAULT_STREAM && stream, formatGrouping(edge));
    const arrow = stream === DEFAULT_STREAM ? "-->" : "-.->";
    return replaced ? [] : `${nodeIds.get(source.from)} ${arrow}|${label}| ${nodeIds.get(source.to)}`;
  });
  const direction = components.size > MAX_HORIZONTAL_NODES ? "TD" : "LR";
  return [`flowchart ${direction}`, ...nodeLines, ...edgeLines].join("\n  ");
}
