import { isDeepStrictEqual } from "node:util";
import type { Message } from "@tuplescope/core";
import type { TaskReport } from "@tuplescope/metrics";
import { computeAssignment, type ResolvedComponent, type Topology } from "@tuplescope/topology";
import { type ComponentResult, compareResults, normalizeState } from "./compare-results";
import { DETERMINISTIC_ORDER, DETERMINISTIC_PER_TASK, type Determinism, DeterminismAnalyzer } from "./determinism";
import type { Finding } from "./finding";
import { messages } from "./messages";
import type { RunResult } from "./result";
import { checkEdgeRules } from "./rules";

/** "notCompared": nothing was violated, but a result differs that two correct runs need not share. */
export type VerificationStatus = "agree" | "disagree" | "notCompared";

export interface VerifiedTask {
  id: number;
  /** The number of tuples executed by a bolt task or emitted by a spout task. */
  builtin: number;
  storm: number;
  /** The deterministic metrics that differ between the engines. */
  differences: Message[];
}

export interface VerifiedComponent {
  id: string;
  /** Why per-task counts can differ between the engines. If undefined, they must be equal. */
  reason?: Message | undefined;
  tasks: VerifiedTask[];
  findings: Finding[];
  /** The results that could not be compared. */
  uncompared: Message[];
  status: VerificationStatus;
}

export interface Verification {
  status: VerificationStatus;
  components: VerifiedComponent[];
  notes: Message[];
}

function findTaskDifferences(
  builtinTask: TaskReport,
  stormTask: TaskReport,
  determinism: Determinism,
  hasDeterministicAcks: boolean,
): Message[] {
  const { inputLevel, outputLevel, state } = determinism;
  const metrics = [
    ...(["executor", "worker"] as const),
    ...(inputLevel >= DETERMINISTIC_PER_TASK ? (["executed"] as const) : []),
    ...(outputLevel >= DETERMINISTIC_PER_TASK ? (["emitted", "transferred"] as const) : []),
    ...(hasDeterministicAcks ? (["acked", "failed"] as const) : []),
  ];
  const differences = metrics
    .filter((metric) => !isDeepStrictEqual(builtinTask[metric], stormTask[metric]))
    .map((metric) =>
      messages.metricDiffers({ metric, builtin: String(builtinTask[metric]), storm: String(stormTask[metric]) }),
    );
  return state === "each" && !isDeepStrictEqual(normalizeState(builtinTask), normalizeState(stormTask))
    ? [...differences, messages.stateDiffers()]
    : differences;
}

function getStatus(isViolated: boolean, isIncomplete: boolean): VerificationStatus {
  if (isViolated) return "disagree";
  return isIncomplete ? "notCompared" : "agree";
}

/** Compares two runs of one design on the same input: deterministic metrics exactly, and every edge by its rules. */
export function compareRuns(topology: Topology, builtin: RunResult, storm: RunResult): Verification {
  const { design } = topology;
  const components = [...topology.components.values()];
  const allTasks = [...builtin.report.tasks, ...storm.report.tasks];
  const failedComponentIds = new Set(allTasks.flatMap(({ component, failed }) => (failed > 0 ? component : [])));
  const analyzer = new DeterminismAnalyzer(computeAssignment(design), failedComponentIds);
  const getResult = ({ report }: RunResult, { id }: ResolvedComponent): ComponentResult => ({
    tasks: report.tasks.filter((task) => task.component === id),
    outputDigests: new Map(report.outputDigests).get(id)!,
  });

  // Ack and fail counts are deterministic only if no tuple timed out and no bolt's failures depend on input order.
  const hasNoPendingOrTimedOut =
    builtin.report.pendingCount + storm.report.pendingCount === 0 && !allTasks.some(({ timedOut }) => timedOut);
  const hasDeterministicFailures = (component: ResolvedComponent) =>
    analyzer.analyzeComponent(component).outputLevel === DETERMINISTIC_ORDER ||
    !(component.definition!.mayFailTuples || component.source.faults);
  const hasDeterministicAcks = hasNoPendingOrTimedOut && components.every(hasDeterministicFailures);

  const summarizedIds: string[] = [];
  const verifiedComponents = components.map((component): VerifiedComponent => {
    const determinism = analyzer.analyzeComponent(component);
    const [builtinResult, stormResult] = [getResult(builtin, component), getResult(storm, component)];
    const loadMetric = component.definition!.kind === "spout" ? "emitted" : "executed";
    const tasks = builtinResult.tasks.map((builtinTask, taskIndex) => {
      const stormTask = stormResult.tasks[taskIndex]!;
      const differences = findTaskDifferences(
        builtinTask,
        stormTask,
        determinism,
        hasDeterministicAcks && determinism.inputLevel >= DETERMINISTIC_PER_TASK,
      );
      return { id: builtinTask.id, builtin: builtinTask[loadMetric], storm: stormTask[loadMetric], differences };
    });
    const ruleFindings = component.inputs.flatMap((edge) =>
      checkEdgeRules({
        ...storm.edges.get(edge.index)!,
        edge,
        design,
        senders: getResult(storm, edge.from!).tasks,
        receivers: stormResult.tasks,
      }),
    );
    const comparison = compareResults(component, determinism, builtinResult, stormResult);
    if (comparison.omitsRunningValues) summarizedIds.push(component.id);
    const { uncompared } = comparison;
    const findings = [...ruleFindings, ...comparison.findings];
    const isViolated =
      tasks.some(({ differences }) => differences.length > 0) || findings.some(({ violation }) => violation);
    const status = getStatus(isViolated, uncompared.length > 0);
    return { id: component.id, reason: determinism.reason, tasks, findings, uncompared, status };
  });
  const statuses = new Set(verifiedComponents.map(({ status }) => status));
  return {
    status: getStatus(statuses.has("disagree"), statuses.has("notCompared")),
    components: verifiedComponents,
    notes: summarizedIds.length > 0 ? [messages.runningValuesOmitted({ ids: summarizedIds })] : [],
  };
}
