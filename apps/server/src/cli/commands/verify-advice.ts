import { addAbortListener } from "node:events";
import { type Advice, type FixTrialRequest, FixTrials, type VerifiedAdvice, verifyFixes } from "@tuplescope/analysis";
import { CodedError, type Message } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { commandMessages } from "./messages";
import type { TrialRunner } from "./trial-runner";

/** Bounds the time that verification adds to a run of a large design. */
const MAX_VERIFIED_ADVICE_COUNT = 10;

async function runFixTrial(trialRunner: TrialRunner, { design, options, boltId, signal }: FixTrialRequest) {
  const run = await trialRunner.runTrial(design, options, signal);
  const outcome = (await run.query({ type: "outcome", component: boltId }))!;
  const runStats = await run.query({ type: "evidence" });
  trialRunner.releaseProcess(run);
  return { outcome, runStats };
}

/** Returns `advice` with no fixes. `reason` is set only if it has candidates. */
export function skipVerification(advice: Advice, reason: Message): VerifiedAdvice {
  return { ...advice, fixes: [], rejection: advice.candidateFixes.length > 0 ? { reason } : undefined };
}

/** Runs the candidate fixes of `adviceList`. `interruptSignal` cancels the trials, so that the report is still printed. */
export async function verifyAdvice(
  design: Design,
  adviceList: Advice[],
  trialRunner: TrialRunner,
  interruptSignal: AbortSignal,
): Promise<VerifiedAdvice[]> {
  const abortController = new AbortController();
  const onSignal = () => abortController.abort(new CodedError(commandMessages.trialsInterrupted()));
  const trials = new FixTrials({
    runTrial: (request) => runFixTrial(trialRunner, request),
    signal: abortController.signal,
  });
  const selectedAdvice = adviceList
    .filter(({ candidateFixes }) => candidateFixes.length > 0)
    .slice(0, MAX_VERIFIED_ADVICE_COUNT);
  using _ = addAbortListener(interruptSignal, onSignal);
  try {
    return await Promise.all(
      adviceList.map(async (advice) =>
        selectedAdvice.includes(advice)
          ? { ...advice, ...(await verifyFixes(design, advice, trials)) }
          : skipVerification(advice, commandMessages.tooMuchAdvice({ maxCount: MAX_VERIFIED_ADVICE_COUNT })),
      ),
    );
  } finally {
    await trialRunner.stopAll();
  }
}
