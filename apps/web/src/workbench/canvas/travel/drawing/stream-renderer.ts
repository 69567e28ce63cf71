import { RingBuffer } from "@tuplescope/metrics";
import type { XYPosition as Point } from "@xyflow/react";
import type { CanvasGeometry } from "../geometry/canvas-geometry";
import { clampToUnit, getPointAt } from "../geometry/route";
import { type Flight, type FlightSchedule, LANDING_MS, LEG_DURATIONS_MS } from "../model/flights";
import type { Chip, ChipCache } from "./chips";
import { LabelBoxes, type Painter } from "./painter";

/**
 * By the number of flights on an edge: up to `sparse`, a tuple without room for a label is a dot. Above that, only the
 * labelled ones are drawn. From `dense`, the others are a stream of dots between the nodes.
 */
const FLIGHT_COUNTS = { sparse: 12, dense: 60 };
const MAX_LABELS_PER_EDGE = 9;
/** Keeps a hot key from taking all the labels of an edge. */
const MAX_LABELS_PER_KEY = 3;
/** A shorter edge, in screen pixels, has no labels, which would cover its nodes. */
const MIN_LABELLED_EDGE_LENGTH = 70;
/** A tuple needs this much more room to gain a label than to keep it, and waits after losing one. Both stop flicker. */
const LABEL_GAIN_MARGIN = 12;
const LABEL_RETRY_MS = 500;
/** Unless its edge is sparse, a tuple gains a label only this early in its flight, so that it is seen to leave. */
const DEPARTURE_MS = 250;
/** Dots are scattered by up to this many flow pixels, so that a busy route is a wider stream. */
const SCATTER = 4;
/** Dots grow with the zoom up to this factor. */
const MAX_DOT_ZOOM = 1.5;
/** The share of `LANDING_MS` for which a label stays readable in its cell, before it shrinks. */
const LANDING_HOLD_SHARE = 0.45;
/** How far the pulse of a landing grows, in pixels. */
const PULSE_GROWTH = 14;
const VISIBILITY_SAMPLE_SIZE = 24;

interface FlightState {
  isLabelled: boolean;
  /** The flight's `elapsedMs` when it last lost its label. */
  labelLostAtMs: number;
  wasDrawn: boolean;
  hasLanded: boolean;
}

interface PositionedFlight {
  flight: Flight;
  chip: Chip;
  center: Point;
  state: FlightState;
  canGainLabel: boolean;
  /** Whether it is drawn while it has no label. */
  hasDot: boolean;
}

/**
 * Tuples in flight keep their labels if they can, and take the room of those that have landed. Followed tuples and
 * replays are the first to gain one.
 */
function getLabelPriority({ flight, chip, state }: PositionedFlight): number {
  return (state.isLabelled ? (state.hasLanded ? 2 : 4) : 0) + (chip.isFollowed || flight.isReplay ? 1 : 0);
}

/** Returns a number from -1 to 1 that is fixed for `id`, and unrelated to that of its neighbors. */
const getScatter = (id: number) => Math.imul(id, 0x9e3779b1) / 2 ** 31;

function drawDot(
  { flight: { id = 0 }, chip, center }: PositionedFlight,
  { context, fontSize, viewport }: Painter,
): void {
  const zoom = Math.min(MAX_DOT_ZOOM, viewport.zoom);
  const [x, y] = [center.x + getScatter(id * id) * SCATTER * zoom, center.y + getScatter(id) * SCATTER * zoom];
  context.fillStyle = chip.dotColor;
  context.beginPath();
  context.arc(x, y, fontSize * (0.16 + 0.1 * zoom), 0, 2 * Math.PI);
  context.fill();
}

/** A label never fades, because translucent text over a cell's own is illegible. */
function drawLabel({ flight, chip, center }: PositionedFlight, painter: Painter): void {
  const { context, pillHeight } = painter;
  const landedFraction = clampToUnit((flight.elapsedMs - LEG_DURATIONS_MS[flight.leg]) / LANDING_MS);
  if (landedFraction > 0) {
    const growth = PULSE_GROWTH * Math.sqrt(landedFraction);
    context.globalAlpha = 1 - landedFraction;
    const pulse = { fill: "transparent", outline: chip.dotColor, outlineWidth: 2 };
    painter.drawCapsule(center, chip.width + growth, pillHeight + growth, pulse);
    context.globalAlpha = 1;
  }
  const scale = (1 - landedFraction) / (1 - LANDING_HOLD_SHARE);
  if (scale >= 1) painter.drawPill(center, chip, chip.width);
  else painter.drawCapsule(center, Math.max(pillHeight * scale, chip.width * scale ** 4), pillHeight * scale, chip);
}

/** Draws the tuples of a run that is not being stepped. Labels never overlap. */
export class StreamRenderer {
  private readonly states = new WeakMap<Flight, FlightState>();
  private readonly landedStates = new RingBuffer<FlightState>(VISIBILITY_SAMPLE_SIZE);

  constructor(
    private readonly schedule: FlightSchedule,
    private readonly chips: ChipCache,
  ) {}

  /** The number of recent flights for each one that was drawn. */
  get sampleRatio(): number {
    const states = this.landedStates.toArray();
    return Math.max(1, states.length) / Math.max(1, states.filter(({ wasDrawn }) => wasDrawn).length);
  }

  drawFlights(painter: Painter, geometry: CanvasGeometry): void {
    const departedFlights = this.schedule.flights.filter(({ elapsedMs }) => elapsedMs >= 0);
    const flights = [...Map.groupBy(departedFlights, ({ tuple }) => tuple.edge)]
      .filter(([edge]) => !geometry.isQuietEdge(edge))
      .flatMap(([, edgeFlights]) =>
        edgeFlights.flatMap((flight) => this.positionFlight(flight, edgeFlights.length, painter, geometry) ?? []),
      )
      .sort((a, b) => getLabelPriority(b) - getLabelPriority(a));
    assignLabels(flights, new LabelBoxes(painter.pillHeight));
    for (const flight of flights) if (flight.hasDot && !flight.state.isLabelled) drawDot(flight, painter);
    for (const flight of flights) if (flight.state.isLabelled) drawLabel(flight, painter);
    for (const { state, hasDot } of flights) state.wasDrawn ||= hasDot || state.isLabelled;
  }

  private positionFlight(
    flight: Flight,
    edgeFlightCount: number,
    painter: Painter,
    geometry: CanvasGeometry,
  ): PositionedFlight | undefined {
    const { tuple, leg, elapsedMs, isReplay } = flight;
    const route = geometry.getRoute(tuple);
    if (!route) return undefined;
    const state = this.states.getOrInsertComputed(flight, () => {
      return { isLabelled: false, labelLostAtMs: -LABEL_RETRY_MS, wasDrawn: false, hasLanded: false };
    });
    if (!state.hasLanded && elapsedMs > LEG_DURATIONS_MS[leg]) {
      state.hasLanded = true;
      this.landedStates.add(state);
    }

    const isStationary = leg === "stationary";
    const [exitDistance, entryDistance] = [route.distances[route.exitIndex]!, route.distances[route.entryIndex]!];
    const distance = route.length * (isStationary ? 1 : clampToUnit(elapsedMs / LEG_DURATIONS_MS[leg]));
    const isBetweenNodes = distance >= exitDistance && distance <= entryDistance;
    // The nodes of a paused run stay readable.
    if (this.schedule.isFrozen && !isBetweenNodes) return undefined;
    const isSparse = isStationary || edgeFlightCount <= FLIGHT_COUNTS.sparse;
    const isLongEnough =
      isStationary || (entryDistance - exitDistance) * painter.viewport.zoom >= MIN_LABELLED_EDGE_LENGTH;
    const hasLabels = isLongEnough && geometry.getTaskBounds(tuple.to)!.hasCell;
    const isStream = !hasLabels || edgeFlightCount >= FLIGHT_COUNTS.dense;
    state.isLabelled &&= hasLabels;
    return {
      flight,
      chip: this.chips.getChip(tuple, isReplay),
      center: painter.projectPoint(getPointAt(route, distance)),
      state,
      canGainLabel: hasLabels && (isStationary || (isSparse ? distance <= entryDistance : elapsedMs <= DEPARTURE_MS)),
      hasDot: isSparse ? !state.hasLanded : isStream && isBetweenNodes,
    };
  }
}

/** Updates `isLabelled` of each of `flights`, which are in priority order. */
function assignLabels(flights: readonly PositionedFlight[], boxes: LabelBoxes): void {
  const labelledByEdge = new Map<number, PositionedFlight[]>();
  for (const positioned of flights) {
    const { flight, chip, center, state, canGainLabel } = positioned;
    const labelled = labelledByEdge.getOrInsertComputed(flight.tuple.edge, () => []);
    const hasQuota = () =>
      labelled.length < MAX_LABELS_PER_EDGE &&
      labelled.filter((other) => other.flight.tuple.keyHash === flight.tuple.keyHash).length < MAX_LABELS_PER_KEY;
    const isRetryDue = flight.elapsedMs - state.labelLostAtMs >= LABEL_RETRY_MS;
    const isCandidate = state.isLabelled || (canGainLabel && isRetryDue && hasQuota());
    const isLabelled = isCandidate && boxes.tryAddBox(center, chip.width, state.isLabelled ? 0 : LABEL_GAIN_MARGIN);
    if (isLabelled) labelled.push(positioned);
    else if (state.isLabelled) state.labelLostAtMs = flight.elapsedMs;
    state.isLabelled = isLabelled;
  }
}
