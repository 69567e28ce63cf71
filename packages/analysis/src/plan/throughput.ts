import type { Message } from "@tuplescope/core";
import { type Design, resolveRunnableTopology } from "@tuplescope/topology";
import { type Bottleneck, describeBottleneck, listSaturatedBottlenecks } from "../capacity/bottleneck";
import { type CapacityModel, isSpout, type SpoutRates } from "../capacity/capacity-model";
import { applySpoutRates } from "../gates/min-rate";
import { plannerMessages } from "./messages";
import type { PlanHost } from "./plan";
import { chooseRunSample, measureModel, measurePilotModel, sumRates } from "./trials";

const RATE_LIMITS = { min: 0.001, max: 1e9 };
/** The workload is measured at this share of the pilot's prediction, since output on ticks depends on the rate. */
const MEASURED_SHARE = 0.9;
/** The shares of a design's highest throughput at which its latency is measured. */
const CURVE_SHARES = [0.1, 0.5, 0.7, 0.85, 0.95];
const CURVE_SAMPLE_FACTOR = 0.2;

export interface ThroughputPrediction {
  /** The total over all spouts. */
  tuplesPerSecond: number;
  bottleneck: Bottleneck;
  /** A sentence that names the rate and the bottleneck, and the first bolt to saturate if that is another. */
  description: Message;
}

export interface LatencyPoint {
  /** The total over all spouts. */
  offeredRate: number;
  /** Of the spout with the highest 99th percentile. */
  medianMs: number;
  p99Ms: number;
}

export interface RateCurve extends ThroughputPrediction {
  points: LatencyPoint[];
}

function scaleRates(rates: SpoutRates, totalRate: number): SpoutRates {
  const factor = totalRate / sumRates(rates);
  const clampRate = (rate: number) => Math.min(RATE_LIMITS.max, Math.max(RATE_LIMITS.min, rate));
  return new Map(rates.entries().map(([id, rate]) => [id, clampRate(rate * factor)]));
}

function predictFromModel(model: CapacityModel, rates: SpoutRates): ThroughputPrediction {
  const bottlenecks = listSaturatedBottlenecks(model, model.topology.design, rates);
  const getRate = ({ utilization }: Bottleneck) => sumRates(rates) / utilization;
  const bottleneck = bottlenecks[0]!;
  const firstBolt = bottlenecks.find(
    ({ resource, component, utilization }) =>
      ["executor", "key"].includes(resource) && utilization > 0 && !isSpout(model.topology.components.get(component)!),
  );
  const description = plannerMessages.saturation({
    rate: getRate(bottleneck),
    bottleneck: describeBottleneck(bottleneck),
    hasOtherBolt: String(firstBolt !== undefined && firstBolt !== bottleneck),
    boltId: firstBolt?.component ?? "",
    boltRate: firstBolt ? getRate(firstBolt) : 0,
  });
  return { tuplesPerSecond: getRate(bottleneck), bottleneck, description };
}

async function measureThroughput(design: Design, rates: SpoutRates, host: PlanHost) {
  const pilotModel = await measurePilotModel(applySpoutRates(design, rates), host);
  const estimate = predictFromModel(pilotModel, rates).tuplesPerSecond;
  const measuredRates = scaleRates(rates, MEASURED_SHARE * estimate);
  const model = await measureModel(
    applySpoutRates(design, measuredRates),
    chooseRunSample(pilotModel, design, measuredRates),
    host,
  );
  return { model, prediction: predictFromModel(model, rates) };
}

/**
 * Predicts the highest rate that `design` sustains. Its spouts keep the ratio of their rates, where one without counts as 1.
 * @throws InputError if the design cannot run.
 */
export async function predictThroughput(design: Design, host: PlanHost): Promise<ThroughputPrediction> {
  const spouts = [...resolveRunnableTopology(design).components.values()].filter(isSpout);
  const rates = new Map(spouts.map(({ id, source }) => [id, source.rate ?? 1]));
  return (await measureThroughput(design, rates, host)).prediction;
}

/** Yields the curve of `design` as it grows: first its highest throughput, then the latency of a run at each lower rate. */
export async function* measureRateCurve(design: Design, rates: SpoutRates, host: PlanHost): AsyncGenerator<RateCurve> {
  const { model, prediction } = await measureThroughput(design, rates, host);
  let points: LatencyPoint[] = [];
  yield { ...prediction, points };
  if (!Number.isFinite(prediction.tuplesPerSecond)) return;
  for (const share of CURVE_SHARES) {
    const offeredRate = share * prediction.tuplesPerSecond;
    const pointRates = scaleRates(rates, offeredRate);
    const sample = { ...chooseRunSample(model, design, pointRates, CURVE_SAMPLE_FACTOR), latency: true };
    const { workload } = await measureModel(applySpoutRates(design, pointRates), sample, host);
    const [latency] = workload.components.flatMap(({ latency }) => latency ?? []).sort((a, b) => b.p99Ms - a.p99Ms);
    if (latency) points = [...points, { offeredRate, ...latency }];
    yield { ...prediction, points };
  }
}
