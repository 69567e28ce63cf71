import { DEFAULT_STREAM, GROUPINGS } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { getStreamName, hasCustomGrouping, type ResolvedEdge, type Size } from "@tuplescope/topology";
import { MAX_FONT_SIZES } from "../viewport/level-of-detail";
import { estimateTextWidth } from "../viewport/text-metrics";
import { canvasTexts } from "./messages";

/** One way to write an edge's label, with its size in canvas pixels. */
export interface LabelVariant extends Size {
  lines: string[];
  /** The line under the label: the traffic, after the key's types if those are included. */
  caption: { keyTypes: string } | undefined;
}

/** The dimensions of `.edge-label` in edge.css, in em. */
const EM = { paddingX: 1.15, paddingY: 0.45, lineHeight: 1.2, badge: 1.4, traffic: 5.6, maxText: 16 };
const BASE_FONT_SIZE = 12;

export const getLabelFontSize = (minFontSize: number) => Math.max(BASE_FONT_SIZE, minFontSize);

/** Returns the variants of the label of `edge`, from the most informative to the smallest. */
export function listLabelVariants(edge: ResolvedEdge, hasProblem: boolean, minFontSize: number): LabelVariant[] {
  const { source, grouping, key } = edge;
  const { keyed, inlineLabel } = GROUPINGS[grouping];
  const name = hasCustomGrouping(source) ? canvasTexts.customGrouping() : formatMessage(inlineLabel);
  const stream = getStreamName(source);
  const parts = [
    ...(stream === DEFAULT_STREAM ? [] : [`${stream}: `]),
    ...(keyed ? [`${name} · `, (source.fields ?? key.map((field) => field.name)).join(", ")] : [name]),
  ];
  const fontSize = getLabelFontSize(minFontSize);
  const createVariant = (lines: string[], caption?: LabelVariant["caption"]): LabelVariant => {
    const textWidth = Math.min(EM.maxText, Math.max(...lines.map((line) => estimateTextWidth(line.trim()))));
    const captionWidth = caption
      ? EM.traffic + (caption.keyTypes ? estimateTextWidth(`${caption.keyTypes} · `) : 0)
      : 0;
    return {
      lines,
      caption,
      width: Math.max(captionWidth, textWidth + EM.paddingX + (hasProblem ? EM.badge : 0)) * fontSize,
      height: ((lines.length + (caption ? 1 : 0)) * EM.lineHeight + EM.paddingY) * fontSize,
    };
  };
  const keyTypes = keyed ? key.map(({ type }) => type).join(", ") : "";
  const layouts = [[parts.join("")], ...(parts.length > 1 ? [parts] : [])];
  return [
    ...(keyTypes && minFontSize <= MAX_FONT_SIZES.full ? [createVariant(layouts[0]!, { keyTypes })] : []),
    ...(minFontSize <= MAX_FONT_SIZES.cells ? layouts.map((lines) => createVariant(lines, { keyTypes: "" })) : []),
    ...layouts.map((lines) => createVariant(lines)),
    ...(parts.length > 1 ? [createVariant([stream === DEFAULT_STREAM ? name : stream])] : []),
  ];
}
