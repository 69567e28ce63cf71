import type { Snapshot } from "@tuplescope/protocol";
import { ChipCache } from "./drawing/chips";
import { drawFlows } from "./drawing/edges";
import { drawFaultMarks, drawFaultTotals } from "./drawing/faults";
import type { Painter } from "./drawing/painter";
import { drawQueueGauges } from "./drawing/queue-gauges";
import { drawStep } from "./drawing/step";
import { StreamRenderer } from "./drawing/stream-renderer";
import type { CanvasGeometry } from "./geometry/canvas-geometry";
import { FlightSchedule } from "./model/flights";
import { TrafficMeter } from "./model/traffic";

/** What is drawn over the canvas for one run. It has no clock of its own, so a recording can replay it at any pace. */
export class TravelScene {
  private readonly traffic = new TrafficMeter();
  private readonly schedule: FlightSchedule;
  private readonly chips = new ChipCache();
  private readonly streamRenderer: StreamRenderer;
  private snapshot: Snapshot | undefined;
  private timeMs = 0;

  constructor(
    private readonly queueSize: number,
    isMotionReduced: boolean,
  ) {
    this.schedule = new FlightSchedule(isMotionReduced);
    this.streamRenderer = new StreamRenderer(this.schedule, this.chips);
  }

  /** The number of tuples that the running run sends for each one that is drawn. */
  get sampleRatio(): number {
    return this.traffic.rates.length > 0 ? this.traffic.sampleRatio * this.streamRenderer.sampleRatio : 1;
  }

  addSnapshot(snapshot: Snapshot, timeMs: number): void {
    this.advanceTo(timeMs);
    this.snapshot = snapshot;
    this.traffic.addSnapshot(snapshot, timeMs, this.schedule.addSnapshot(snapshot));
  }

  /** Draws the scene as it is at `timeMs`. Returns true if it will change without a further snapshot. */
  drawFrame(painter: Painter, geometry: CanvasGeometry, timeMs: number): boolean {
    const { snapshot, schedule } = this;
    if (!snapshot) return false;
    this.advanceTo(timeMs);
    const hasFlow = drawFlows(painter, geometry, this.traffic.rates, schedule.isMotionReduced ? 0 : timeMs);
    this.chips.setStyle(painter, snapshot.followKey);
    if (schedule.stepping) drawStep(painter, geometry, this.chips, schedule.stepping, schedule.flights);
    else this.streamRenderer.drawFlights(painter, geometry);
    drawQueueGauges(painter, geometry, snapshot, this.queueSize);
    drawFaultTotals(painter, geometry, snapshot);
    drawFaultMarks(painter, geometry, schedule);
    return schedule.isAnimating || (hasFlow && !schedule.isMotionReduced);
  }

  private advanceTo(timeMs: number): void {
    this.schedule.advanceTime(Math.max(0, timeMs - this.timeMs));
    this.timeMs = Math.max(timeMs, this.timeMs);
  }
}
