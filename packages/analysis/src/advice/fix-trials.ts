import { CodedError } from "@tuplescope/core";
import { type Design, resolveRunnableTopology } from "@tuplescope/topology";
import pLimit from "p-limit";
import type { Advice } from "./advice";
import type { TrialResult } from "./fix-metrics";
import { adviceMessages } from "./messages";

/** A queue needs a long input to grow until trees time out, so that metric gets a larger sample. */
const SAMPLE_LIMITS = {
  default: { maxTuples: 10_000, targetSteps: 200_000 },
  timeouts: { maxTuples: 100_000, targetSteps: 500_000 },
};
const MIN_SAMPLE_TUPLES = 20;
/** A trial is stopped after this multiple of `targetSteps`. */
const MAX_STEPS_FACTOR = 4;
/** Bounds a trial whose steps are slow, such as those of a script. */
const TRIAL_TIMEOUT_SECS = 20;

export interface FixTrialRequest {
  design: Design;
  /** The bounds of the trial, as in `TrialOptions`. */
  options: { tuples: number; maxSteps: number };
  /** The `component` of the `outcome` query. */
  boltId: string;
  /** When it aborts, the host must stop the trial and reject. */
  signal: AbortSignal;
}

export type Sample = Pick<FixTrialRequest, "options" | "boltId">;

/** The part of verification that depends on where runs execute. */
export interface FixTrialHost {
  /** Runs a trial to its end, and resolves with the answers to the `outcome` and `evidence` queries. */
  runTrial(request: FixTrialRequest): Promise<Omit<TrialResult, "design">>;
  /** Cancels all running and queued trials. */
  signal: AbortSignal;
}

/** The tuple count has one significant digit, so that trials stay cached while a live run's statistics drift. */
function getTrialOptions({ metric, trialContext }: Advice): FixTrialRequest["options"] {
  const { maxTuples, targetSteps } = SAMPLE_LIMITS[metric === "timeouts" ? metric : "default"];
  const tupleCount = Number((targetSteps / trialContext.stepsPerSpoutTuple).toPrecision(1));
  return {
    tuples: Math.max(MIN_SAMPLE_TUPLES, Math.min(maxTuples, tupleCount)),
    maxSteps: MAX_STEPS_FACTOR * targetSteps,
  };
}

/** Runs bounded trials and caches their results. They run one at a time, so that a live run keeps its core. */
export class FixTrials {
  private readonly results = new Map<string, Promise<TrialResult>>();
  private readonly limitConcurrency = pLimit(1);

  constructor(private readonly host: FixTrialHost) {}

  /** Returns the input on which the fixes of `advice` are compared with `baselineDesign`. */
  async selectSample(baselineDesign: Design, advice: Advice): Promise<Sample> {
    const options = getTrialOptions(advice);
    const sample = { options, boltId: advice.component };
    const { isInputTruncated, spoutTupleCount, termination } = (await this.measureDesign(baselineDesign, sample))
      .outcome;
    // Spouts share the tuple limit by rate, so a fast spout with a short input leaves most of it unused.
    const scaleFactor = Math.floor(options.tuples / Math.max(1, spoutTupleCount));
    if (!isInputTruncated || termination.reason !== "complete" || scaleFactor < 2) return sample;
    return { ...sample, options: { ...options, tuples: scaleFactor * options.tuples } };
  }

  measureDesign(design: Design, sample: Sample): Promise<TrialResult> {
    const request = { design, ...sample };
    return this.results.getOrInsertComputed(JSON.stringify(request), (cacheKey) =>
      this.limitConcurrency(() => this.runTrial(request, cacheKey)),
    );
  }

  /** A timeout stays cached, because it is expensive to repeat. Any other error may be transient. */
  private async runTrial(request: Omit<FixTrialRequest, "signal">, cacheKey: string): Promise<TrialResult> {
    const { design, options } = request;
    const timeoutSignal = AbortSignal.timeout(1000 * TRIAL_TIMEOUT_SECS);
    const signal = AbortSignal.any([timeoutSignal, this.host.signal]);
    try {
      signal.throwIfAborted();
      resolveRunnableTopology(design);
      return { design, ...(await this.host.runTrial({ ...request, signal })) };
    } catch (error) {
      if (timeoutSignal.aborted) {
        const params = { tupleCount: options.tuples, timeoutSecs: TRIAL_TIMEOUT_SECS };
        throw new CodedError(adviceMessages.trialTimedOut(params));
      }
      this.results.delete(cacheKey);
      throw error;
    }
  }
}
