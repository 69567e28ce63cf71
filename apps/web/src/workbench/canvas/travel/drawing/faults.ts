import { sumValues } from "@tuplescope/core";
import type { ComponentCounts } from "@tuplescope/metrics";
import type { Snapshot } from "@tuplescope/protocol";
import { formatCompact } from "../../../../ui/format";
import type { CanvasGeometry } from "../geometry/canvas-geometry";
import { getCenter } from "../geometry/route";
import { travelTexts } from "../messages";
import { FAULT_MS, type FlightSchedule } from "../model/flights";
import { formatTupleLabel } from "./chips";
import type { Painter, Pill } from "./painter";

const TOTAL_GAP = 3;
/** How far the mark of a fault rises from its cell, in pill heights. */
const RISE = 1.6;
/** Below this node width in font sizes, a total is an icon and a number. */
const MIN_WIDTH_FOR_WORDS = 11;

type FaultKind = NonNullable<Pill["icon"]>;

function getFaultColor({ theme }: Painter, kind: FaultKind): string {
  return kind === "replayed" ? theme.accent : kind === "timedOut" ? theme.warning : theme.danger;
}

/** A spout's `failed` includes its timeouts, which are listed separately. */
function listFaultTotals({ failed, timedOut, replayed, lost }: ComponentCounts): [FaultKind, number][] {
  const totals: [FaultKind, number][] = [
    ["failed", sumValues(failed) - timedOut],
    ["timedOut", timedOut],
    ["replayed", replayed],
    ["lost", lost],
  ];
  return totals.filter(([, count]) => count > 0);
}

/** Draws each component's totals of failed, timed-out, replayed and lost tuples above its node. */
export function drawFaultTotals(painter: Painter, geometry: CanvasGeometry, { components }: Snapshot): void {
  for (const counts of components) {
    const totals = listFaultTotals(counts);
    const bounds = totals.length > 0 && geometry.getNodeBounds(counts.id);
    if (!bounds) continue;
    const node = painter.projectRect(bounds);
    const hasWords = node.width >= MIN_WIDTH_FOR_WORDS * painter.fontSize;
    let [offsetX, y] = [0, node.y - painter.pillHeight / 2 - TOTAL_GAP];
    for (const [kind, total] of totals) {
      const [count, color] = [formatCompact(total, 10_000), getFaultColor(painter, kind)];
      const text = hasWords ? travelTexts[kind]({ count }) : count;
      const pill = { text, icon: kind, color, fill: painter.theme.surface, outline: color };
      const width = painter.measurePill(pill);
      if (offsetX > 0 && offsetX + width > node.width) [offsetX, y] = [0, y - painter.pillHeight - TOTAL_GAP];
      painter.drawPill({ x: node.x + offsetX + width / 2, y }, pill, width);
      offsetX += width + TOTAL_GAP;
    }
  }
}

/** Draws each recent fault as a mark that rises from the cell of its task. */
export function drawFaultMarks(painter: Painter, geometry: CanvasGeometry, schedule: FlightSchedule): void {
  const { context, theme, pillHeight } = painter;
  for (const { kind, task, tuple, elapsedMs } of schedule.faults) {
    const bounds = elapsedMs >= 0 && geometry.getTaskBounds(task);
    if (!bounds) continue;
    const fraction = elapsedMs / FAULT_MS;
    const rise = RISE * pillHeight * (schedule.isMotionReduced ? 1 : 1 - (1 - fraction) ** 2);
    const [cell, color] = [painter.projectRect(bounds.cell), getFaultColor(painter, kind)];
    context.globalAlpha = schedule.isMotionReduced ? 1 : 1 - fraction ** 4;
    context.beginPath();
    context.roundRect(cell.x, cell.y, cell.width, cell.height, 5 * painter.viewport.zoom);
    context.strokeStyle = color;
    context.lineWidth = 2;
    context.stroke();
    const { x, y } = getCenter(cell);
    const text = tuple ? formatTupleLabel(tuple) : travelTexts[`${kind}Mark`]();
    painter.drawPill(
      { x, y: y - rise },
      { text, icon: kind, fill: color, color: theme.surface, outline: theme.surface },
    );
  }
  context.globalAlpha = 1;
}
