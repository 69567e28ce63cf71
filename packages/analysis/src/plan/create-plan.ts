import { InputError } from "@tuplescope/core";
import { type Design, disableLoadAwareShuffle, readDesign, resolveRunnableTopology } from "@tuplescope/topology";
import { CapacityModel, type SpoutRates } from "../capacity/capacity-model";
import type { Workload } from "../capacity/workload";
import { applySpoutRates } from "../gates/min-rate";
import { createPartitionsEdit, describeCeiling } from "./ceiling";
import { describePlan } from "./describe-plan";
import { mergeWorkloads } from "./merge-workloads";
import { plannerMessages } from "./messages";
import { fitPendingLimits } from "./pending";
import type { Ceiling, Plan, PlanHost, PlanRequest } from "./plan";
import { searchConfiguration } from "./search";
import { countExecutors, type Goal, MAX_EXECUTOR_EXCESS } from "./sizing";
import { chooseVerificationSample, measureBaselineModel, measureModel, readSpoutRates } from "./trials";
import { isRateSustained, type Verification, verifyRun } from "./verification";

/** The planned designs that are run: at most `max`, or `forTightness` once one has kept up. */
const RUN_COUNTS = { forTightness: 3, max: 8 };
/** Under a ceiling, the plan is for this share of it, since the last few percent take hundreds of executors. */
const CEILING_SHARE = 0.9;
const MIN_RATE = 0.001;
const TIME_SLICE_MS = 30;

interface Proposal {
  design: Design;
  rates: SpoutRates;
  executorCount: number;
  ceiling: Ceiling | undefined;
}

type VerifiedProposal = Proposal & { verification: Verification };

/** Rounds the scaled rates down to two significant digits. */
function scaleRatesDown(rates: SpoutRates, factor: number): SpoutRates {
  const roundDown = (rate: number) => {
    const unit = 10 ** (Math.floor(Math.log10(rate)) - 1);
    return Math.max(MIN_RATE, Number((Math.floor(rate / unit) * unit).toPrecision(2)));
  };
  return new Map(rates.entries().map(([id, rate]) => [id, roundDown(rate * factor)]));
}

/** Alternates between searching on a measured workload, and running the result to measure a better one. */
class Planner {
  private readonly rates: SpoutRates;
  private readonly maxUtilization: number;
  private readonly corrections = new Map<string, number>();
  private windowFactor = 1;
  /** A ceiling that a planned design's run has shown, and the rates below it. A run at those may not show it again. */
  private measuredCap: Pick<Proposal, "rates" | "ceiling"> | undefined;

  /** @param design Has the requested rates. */
  constructor(
    private design: Design,
    private readonly request: PlanRequest,
    private readonly host: PlanHost,
  ) {
    this.rates = readSpoutRates(resolveRunnableTopology(design));
    this.maxUtilization = 1 - request.headroom;
  }

  async findVerifiedProposal(): Promise<VerifiedProposal> {
    const { host, maxUtilization } = this;
    host.onProgress?.(plannerMessages.measuring(), 0);
    const { baseline, firstProposal } = await this.proposeFromBaseline();
    let proposal = firstProposal;
    /** The latest proposal that kept up, while the search looks for a smaller one or one without timeouts. */
    let acceptable: VerifiedProposal | undefined;
    for (let runCount = 1; ; runCount++) {
      const { design, rates, executorCount } = proposal;
      host.onProgress?.(plannerMessages.verifying({ executorCount, runCount }), 1 - 0.5 / runCount);
      const model = await measureModel(design, chooseVerificationSample(baseline, design, rates), host);
      const workload = mergeWorkloads(baseline, model);
      const verification = verifyRun(model, rates, maxUtilization, workload);
      const hasTimeouts = model.workload.timedOutCount > 0;
      if (workload === baseline.workload && isRateSustained(verification) && !hasTimeouts)
        return { ...proposal, verification };
      if (verification.isWithinLimits) this.learnFromRun(verification);
      const next = await this.runInSlices(this.propose(workload, model.workload));
      const isTight = executorCount <= next.executorCount * MAX_EXECUTOR_EXCESS;
      const isRepeated = JSON.stringify(next.design) === JSON.stringify(proposal.design);
      const ceiling = proposal.ceiling && (next.ceiling ?? proposal.ceiling);
      const result = { ...proposal, ceiling, verification };
      if (isRateSustained(verification) && !proposal.ceiling === !next.ceiling) {
        if (isTight && !hasTimeouts) return result;
        acceptable = result;
      }
      const isLastRun = isRepeated || runCount >= (acceptable ? RUN_COUNTS.forTightness : RUN_COUNTS.max);
      if (isLastRun) return acceptable ?? result;
      proposal = next;
    }
  }

  /** Measures again if the search adds partitions, since they move the record keys. */
  private async proposeFromBaseline(): Promise<{ baseline: CapacityModel; firstProposal: Proposal }> {
    const measuredDesign = this.design;
    const baseline = await measureBaselineModel(measuredDesign, this.rates, this.host);
    const firstProposal = await this.runInSlices(this.propose(baseline.workload));
    return this.design === measuredDesign ? { baseline, firstProposal } : this.proposeFromBaseline();
  }

  /** Corrects the next search for what the calculation did not foresee. */
  private learnFromRun({ loads, overloads, unevenBoltId, spoutLag }: Verification): void {
    if (unevenBoltId !== undefined) {
      this.design = disableLoadAwareShuffle(this.design);
      return;
    }
    for (const [id, overload] of overloads) {
      const correction = (overload * this.maxUtilization) / loads.components.get(id)!.utilization;
      this.corrections.set(id, Math.max(correction, this.corrections.get(id) ?? 1));
    }
    if (spoutLag) this.windowFactor *= 2;
  }

  /** @param lastRun The workload of the latest run of a planned design. */
  private *propose(workload: Workload, lastRun?: Workload): Generator<void, Proposal> {
    const { maxUtilization, corrections, windowFactor } = this;
    let { rates, ceiling } = this.measuredCap ?? { rates: this.rates, ceiling: undefined };
    for (;;) {
      const design = applySpoutRates(this.design, rates);
      const model = new CapacityModel(resolveRunnableTopology(design), workload);
      const goal: Goal = { model, design, rates, maxUtilization, corrections };
      const result = yield* searchConfiguration(goal);
      if ("configuration" in result) {
        const { configuration } = result;
        const plannedDesign = fitPendingLimits(model, configuration, { lastRun, windowFactor });
        return { design: plannedDesign, rates, executorCount: countExecutors(configuration.parallelisms), ceiling };
      }
      const { cap } = result;
      if (this.request.addsPartitions && cap.partitions !== undefined) {
        this.design = createPartitionsEdit(goal, cap)(this.design);
        continue;
      }
      ceiling ??= describeCeiling(goal, cap, [...this.request.rates.keys()]);
      if (rates.values().every((rate) => rate === MIN_RATE)) throw new InputError(ceiling.message);
      const limit = maxUtilization / (corrections.get(cap.component) ?? 1);
      rates = scaleRatesDown(rates, CEILING_SHARE * Math.min(1, limit / cap.utilization));
      if (lastRun) this.measuredCap = { rates, ceiling };
    }
  }

  /** Yields to the event loop between slices, so that a page stays responsive and a cancellation is noticed. */
  private async runInSlices<Result>(steps: Generator<void, Result>): Promise<Result> {
    let sliceEndMs = performance.now() + TIME_SLICE_MS;
    for (;;) {
      this.host.signal?.throwIfAborted();
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() < sliceEndMs) continue;
      await new Promise((resolve) => setTimeout(resolve));
      sliceEndMs = performance.now() + TIME_SLICE_MS;
    }
  }
}

/**
 * Finds the fewest executors and workers with which `design` keeps up with the requested rates, and runs them.
 *
 * @param deployedDesign The design that the plan is described as a change to.
 * @throws InputError if the design cannot run, or a spout has no rate.
 */
export async function createPlan(
  design: Design,
  request: PlanRequest,
  host: PlanHost,
  deployedDesign = design,
): Promise<Plan> {
  const ratedDesign = readDesign(applySpoutRates(design, request.rates));
  const { verification, ...proposal } = await new Planner(ratedDesign, request, host).findVerifiedProposal();
  return describePlan(deployedDesign, { ...proposal, headroom: request.headroom }, verification);
}
