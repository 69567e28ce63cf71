import type { Snapshot } from "@tuplescope/protocol";
import { formatCompact } from "../../../../ui/format";
import type { CanvasGeometry } from "../geometry/canvas-geometry";
import { travelTexts } from "../messages";
import { LabelBoxes, type Painter } from "./painter";

/** A shorter queue comes and goes with every burst, unless it is a large share of the queue size. */
const MIN_QUEUE_LENGTH = 12;
const HIGH_FILL = 0.5;
const FULL_FILL = 0.95;
const BAR_HEIGHT = 5;
const NODE_OVERLAP = 8;

/**
 * Draws a bar under the cells of each executor with a backlog, filled by its share of `queueSize`. Where there is room,
 * a label in front of the node has the length.
 */
export function drawQueueGauges(
  painter: Painter,
  geometry: CanvasGeometry,
  { components, feed }: Snapshot,
  queueSize: number,
): void {
  const { theme } = painter;
  const boxes = new LabelBoxes(painter.pillHeight);
  for (const { id, queued } of components) {
    const executors = geometry.assignment.components.get(id)?.executors ?? [];
    const backlogs = executors
      .map((executor, index) => ({ ...executor, length: queued[index] ?? 0 }))
      .filter(({ length }) => length >= Math.min(MIN_QUEUE_LENGTH, Math.max(2, queueSize * HIGH_FILL)))
      .sort((a, b) => b.length - a.length);
    for (const { firstTask, lastTask, length } of backlogs) {
      const [first, last] = [geometry.getTaskBounds(firstTask), geometry.getTaskBounds(lastTask)];
      if (!first || !last) continue;
      const [firstCell, lastCell] = [painter.projectRect(first.cell), painter.projectRect(last.cell)];
      const fill = Math.min(1, length / queueSize);
      const color = fill >= FULL_FILL ? theme.danger : fill >= HIGH_FILL ? theme.warning : theme.accent;
      const width = lastCell.x + lastCell.width - firstCell.x;
      const y = lastCell.y + lastCell.height + 1;
      const fillWidth = Math.min(width, Math.max(BAR_HEIGHT, width * fill));
      painter.drawCapsule({ x: firstCell.x + width / 2, y }, width, BAR_HEIGHT, {
        fill: theme.surface,
        outline: color,
      });
      painter.drawCapsule({ x: firstCell.x + fillWidth / 2, y }, fillWidth, BAR_HEIGHT, {
        fill: color,
        outline: color,
      });

      // A step draws the queued tuples themselves in front of the node.
      if (!first.hasCell || feed.stepping) continue;
      const text = travelTexts.queued({ count: formatCompact(length, 10_000) });
      const labelWidth = painter.measurePill({ text });
      const center = {
        x: painter.projectRect(first.node).x - labelWidth / 2 + NODE_OVERLAP,
        y: y + painter.pillHeight / 2,
      };
      if (boxes.tryAddBox(center, labelWidth))
        painter.drawPill(center, { text, fill: theme.surface, color, outline: color }, labelWidth);
    }
  }
}
