import { formatPercent, type Message } from "@tuplescope/core";
import {
  type Assignment,
  computeAssignment,
  DEFAULT_COST_MS,
  type Design,
  describeAssumption,
  findAssumptions,
  getMaxSpoutPending,
  getSettings,
  isCostMeasured,
  type ResolvedComponent,
} from "@tuplescope/topology";
import { UTILIZATION_TOLERANCE } from "../capacity/bottleneck";
import { isSpout } from "../capacity/capacity-model";
import { joinSentences, truncateList } from "../format";
import { hasScriptState } from "../keyed-state";
import { getRouteAssumption, isKeyed } from "../routing";
import { plannerMessages as messages } from "./messages";
import type { Plan, PlannedComponent } from "./plan";
import { findRebalanceArguments, formatCommand } from "./rebalance-command";
import { countSpoutTuples } from "./trials";
import { isRateSustained, type Verification } from "./verification";

type PlanBasis = Pick<Plan, "design" | "rates" | "headroom" | "ceiling">;

function listIds(components: readonly { id: string }[]) {
  return { ids: truncateList(components.map(({ id }) => `"${id}"`)), count: components.length };
}

function* describeCosts(components: readonly ResolvedComponent[]): Generator<Message> {
  const { measured, given, unset } = Object.groupBy(components, ({ source }) => {
    if (isCostMeasured(source)) return "measured";
    return source.costMs === undefined && source.costField === undefined ? "unset" : "given";
  });
  if (unset) yield messages.defaultCosts({ ...listIds(unset), costMs: DEFAULT_COST_MS });
  if (given) yield messages.givenCosts(listIds(given));
  if (measured) yield messages.measuredCosts(listIds(measured));
}

function* listNotes(
  original: Design,
  { design, rates }: PlanBasis,
  { model, loads }: Verification,
  components: PlannedComponent[],
) {
  const { topology, workload } = model;
  yield* describeCosts(model.components);
  const assumptions = findAssumptions(topology);
  for (const assumption of new Set(topology.edges.map((edge) => getRouteAssumption(edge, assumptions))))
    if (assumption) yield describeAssumption(assumption);
  if (design.workerCores === undefined) yield messages.noWorkerCores();
  if (getSettings(original).loadAwareShuffle && !getSettings(design).loadAwareShuffle) yield messages.evenShuffle();
  const dividedScripts = components.filter(({ id, tasks, previous }) => {
    const bolt = topology.components.get(id)!;
    return previous.tasks === 1 && tasks > 1 && hasScriptState(bolt) && !bolt.inputs.every(isKeyed);
  });
  if (dividedScripts.length > 0) yield messages.dividedScripts(listIds(dividedScripts));
  const unratedSpouts = model.components.filter((component) => isSpout(component) && !rates.has(component.id));
  if (unratedSpouts.length > 0) yield messages.unratedSpouts(listIds(unratedSpouts));
  const idleComponents = model.components.filter(
    (component) =>
      model.getComponentWorkload(component).tupleCount === 0 && loads.components.get(component.id)!.utilization === 0,
  );
  if (idleComponents.length > 0) yield messages.idleComponents(listIds(idleComponents));
  if (workload.timedOutCount > 0) yield messages.timeouts({ count: workload.timedOutCount });
  if (design.events?.length || design.components.some(({ faults }) => faults)) yield messages.omittedDisruptions();
}

function describeVerification(verification: Verification, components: PlannedComponent[]): Message {
  const { model, overloads, unevenBoltId, spoutLag } = verification;
  const busiest = components.reduce((a, b) => (b.utilization > a.utilization ? b : a));
  const params = {
    tupleCount: countSpoutTuples(model),
    id: busiest.id,
    utilization: formatPercent(busiest.utilization),
  };
  if (isRateSustained(verification)) return messages.keptUp(params);
  const cause = spoutLag ?? messages.overloaded({ id: overloads.keys().next().value ?? unevenBoltId ?? busiest.id });
  return joinSentences(messages.notConfirmed(), cause);
}

function readCounts({ components }: Design, assignment: Assignment, id: string): PlannedComponent["previous"] {
  const { executors, taskCount } = assignment.components.get(id)!;
  const partitions = components.find((component) => component.id === id)!.topic?.partitions;
  return { executors: executors.length, tasks: taskCount, partitions };
}

/** Describes a planned design, as a change to `original`. */
export function describePlan(original: Design, basis: PlanBasis, verification: Verification): Plan {
  const { design, headroom, ceiling } = basis;
  const { model, loads } = verification;
  const previousAssignment = computeAssignment(original);
  const components = design.components.map(
    ({ id }): PlannedComponent => ({
      id,
      ...readCounts(design, loads.assignment, id),
      utilization: loads.components.get(id)!.utilization,
      previous: previousAssignment.components.has(id)
        ? readCounts(original, previousAssignment, id)
        : { executors: 0, tasks: 0, partitions: undefined },
    }),
  );
  const pendingLimits = model.components
    .filter((component) => model.getComponentWorkload(component).isTracked)
    .flatMap(({ source }) => getMaxSpoutPending(design, source) ?? []);
  const { ackers, messageTimeoutSecs } = getSettings(design);
  const neededCores = Math.max(...loads.workerCores) / (1 - headroom) / UTILIZATION_TOLERANCE;
  const workers = loads.assignment.workerCount;
  const workerCores = design.workerCores ?? Math.max(1, Math.ceil(neededCores));
  const rebalanceArguments = findRebalanceArguments(original, design);
  const isRebalance = rebalanceArguments !== undefined && rebalanceArguments.length > 0;
  return {
    design,
    rates: basis.rates,
    headroom,
    ceiling,
    isFeasible: !ceiling && isRateSustained(verification),
    components,
    workers,
    workerCores,
    cores: Number((workers * workerCores).toPrecision(12)),
    ackers,
    maxSpoutPending: pendingLimits.length > 0 ? Math.max(...pendingLimits) : undefined,
    messageTimeoutSecs,
    previous: { ...getSettings(original), workers: previousAssignment.workerCount },
    rebalanceCommand: isRebalance ? formatCommand(getSettings(design).name, rebalanceArguments) : undefined,
    verification: describeVerification(verification, components),
    deployment: isRebalance ? messages.rebalance() : rebalanceArguments ? messages.unchanged() : messages.resubmit(),
    notes: [...listNotes(original, basis, verification, components)],
  };
}
