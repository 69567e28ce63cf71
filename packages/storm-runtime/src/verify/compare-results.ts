import { isDeepStrictEqual } from "node:util";
import { type Json, type Message, sumValues } from "@tuplescope/core";
import type { MultisetDigest, TaskReport } from "@tuplescope/metrics";
import type { ResolvedComponent } from "@tuplescope/topology";
import { DETERMINISTIC_TOTAL, type Determinism, NONDETERMINISTIC } from "./determinism";
import type { Finding } from "./finding";
import { messages } from "./messages";

/** What one component did in one run. */
export interface ComponentResult {
  tasks: TaskReport[];
  /** The emitted tuples, indexed by stream. */
  outputDigests: readonly MultisetDigest[];
}

/** A JSON round trip normalizes a state, because Storm's was transferred as JSON. */
export const normalizeState = (task: TaskReport) => JSON.parse(JSON.stringify(task.state ?? null));

/** Sums the states by key with 64-bit wraparound. Values are integers, and a long can be encoded as a string. */
function sumStates(tasks: TaskReport[]): Map<string, bigint> {
  const sums = new Map<string, bigint>();
  for (const [key, value] of tasks.flatMap(({ state = {} }) => Object.entries<Json>(state))) {
    sums.set(key, BigInt.asIntN(64, (sums.get(key) ?? 0n) + BigInt(value as number | string)));
  }
  return sums;
}

/**
 * Compares a component's totals, emitted tuples and state. A difference violates a finding only if every correct run
 * gives the same result. Any other difference decides nothing, and is listed in `uncompared`.
 */
export function compareResults(
  { definition, streams }: ResolvedComponent,
  { inputLevel, outputLevel, nondeterministicColumns, state }: Determinism,
  builtin: ComponentResult,
  storm: ComponentResult,
): { findings: Finding[]; uncompared: Message[]; omitsRunningValues: boolean } {
  const findings: Finding[] = [];
  const uncompared: Message[] = [];
  const isEqual = (select: (result: ComponentResult) => unknown) => isDeepStrictEqual(select(builtin), select(storm));
  // The emits of an aggregate are its intermediate states, so its final state stands for them.
  const isSummarizedByState = !!definition!.aggregate && state !== undefined;

  for (const metric of ["executed", "emitted"] as const) {
    const level = metric === "executed" ? inputLevel : outputLevel;
    const sumMetric = ({ tasks }: ComponentResult) => sumValues(tasks.map((task) => task[metric]));
    const params = { metric, builtin: sumMetric(builtin), storm: sumMetric(storm) };
    const violation = isEqual(sumMetric) ? undefined : messages.metricDiffers(params);
    if (level === DETERMINISTIC_TOTAL) findings.push({ claim: messages.totalIsEqual({ metric }), violation });
    else if (level === NONDETERMINISTIC && violation && metric === "executed")
      uncompared.push(messages.inputNotCompared(params));
  }

  const hasEqualOutput = isEqual(({ outputDigests }) => outputDigests);
  const hasDeterministicOutput = outputLevel > NONDETERMINISTIC && nondeterministicColumns.length === 0;
  if (streams!.length > 0 && (hasEqualOutput || hasDeterministicOutput))
    findings.push({
      claim: messages.outputIsEqual(),
      violation: hasEqualOutput ? undefined : messages.outputDiffers(),
    });
  else if (!hasEqualOutput && !isSummarizedByState) uncompared.push(messages.outputNotCompared());

  // The state of a "tupleCount" bolt is a sample of its input, which is compared as its senders' output.
  const hasResultState = ![undefined, "tupleCount"].includes(definition!.resultComparison);
  if (state === "summed") {
    const violation = isEqual(({ tasks }) => sumStates(tasks)) ? undefined : messages.stateDiffers();
    findings.push({ claim: messages.stateSumIsEqual(), violation });
  } else if (state === undefined && hasResultState && !isEqual(({ tasks }) => tasks.map(normalizeState)))
    uncompared.push(messages.stateNotCompared());

  return {
    findings,
    uncompared,
    omitsRunningValues: isSummarizedByState && !hasEqualOutput && !hasDeterministicOutput,
  };
}
