import { sumValues } from "@tuplescope/core";
import {
  ACKER_COMPONENT_ID,
  type Assignment,
  type ComponentAssignment,
  computeAssignment,
  type Design,
  findSlowdownFactor,
  getSettings,
  type ResolvedComponent,
  type ResolvedEdge,
} from "@tuplescope/topology";
import { splitsKeys } from "../routing";
import type { CapacityModel, Flows, Inflow, SpoutRates } from "./capacity-model";
import {
  type ComponentLoad,
  computeComponentLoad,
  computeTaskWork,
  createFirstTaskShares,
  getInflowShares,
  isLoadAware,
  MS_PER_SECOND,
  type TaskWork,
} from "./component-load";
import { createEvenShares, getObservedShares } from "./task-shares";

/**
 * How shuffles are taken to route.
 * - `observed`: as in the measured run, which must have had the same assignment. This includes split keys.
 * - `initial`: as at the start. A load-aware shuffle stays in its worker, which it leaves only once queues are nearly full.
 * - `local`: as `initial`, but after a load-aware shuffle has settled on the first task of each executor.
 * - `spilled`: as `local`, but a load-aware shuffle has widened to all workers.
 */
export type ShuffleState = "observed" | "initial" | "local" | "spilled";

/** The load that given rates put on one configuration of a topology. */
export interface Loads {
  assignment: Assignment;
  flows: Flows;
  components: Map<string, ComponentLoad>;
  /** The cores that each worker keeps busy. */
  workerCores: number[];
  /** The utilization of the busiest acker. */
  ackerUtilization: number;
}

/** Where the tuples of one component's inflows go. */
interface Routes {
  taskWorkers: number[];
  /** The task shares of each inflow. */
  shares: Float64Array[];
  /** Each task's share of all inflows, and so of the component's output. */
  outputShares: Float64Array;
}

function listTaskWorkers({ executors }: ComponentAssignment): number[] {
  return executors.flatMap(({ firstTask, lastTask, worker }) => Array(lastTask - firstTask + 1).fill(worker));
}

function sumByWorker(taskShares: Float64Array, taskWorkers: number[], workerCount: number): Float64Array {
  const workerShares = new Float64Array(workerCount);
  for (let index = 0; index < taskShares.length; index++) workerShares[taskWorkers[index]!]! += taskShares[index]!;
  return workerShares;
}

/** Returns true if the edge keeps a tuple in its worker whenever the subscriber has a task there. */
export function staysLocal(edge: ResolvedEdge, loadAwareShuffle: boolean): boolean {
  return !!edge.groupingDefinition.prefersLocal || isLoadAware(edge, loadAwareShuffle);
}

class LoadCalculation {
  private readonly settings;
  private readonly assignment: Assignment;
  private readonly flows: Flows;
  private readonly routes = new Map<ResolvedComponent, Routes>();
  /** Each worker's share of the ackers. */
  private readonly ackerShares: Float64Array;

  constructor(
    private readonly model: CapacityModel,
    private readonly design: Design,
    rates: SpoutRates,
    private readonly shuffleState: ShuffleState,
  ) {
    this.settings = getSettings(design);
    this.assignment = computeAssignment(design);
    const { components, workerCount } = this.assignment;
    this.flows = model.computeFlows(rates, ({ id }) => components.get(id)!.taskCount);
    const ackerWorkers = components.get(ACKER_COMPONENT_ID)?.executors.map(({ worker }) => worker) ?? [];
    this.ackerShares = sumByWorker(createEvenShares(ackerWorkers.length), ackerWorkers, workerCount);
    for (const component of model.components) this.routes.set(component, this.routeInflows(component));
  }

  computeLoads(): Loads {
    const { model, assignment, flows } = this;
    const workerCores = Array<number>(assignment.workerCount).fill(0);
    const components = new Map<string, ComponentLoad>();
    for (const component of model.components) {
      const { executors, taskCount } = assignment.components.get(component.id)!;
      const routedWork = {
        inflows: flows.get(component)!,
        ...this.routes.get(component)!,
        work: this.computeWork(component),
      };
      const load = computeComponentLoad(model, component, routedWork, {
        executors: executors.length,
        tasks: taskCount,
      });
      for (const [index, { worker }] of executors.entries()) workerCores[worker]! += load.executorCores[index]!;
      components.set(component.id, load);
    }
    const ackerUtilizations = this.listAckerUtilizations();
    for (const { worker, utilization } of ackerUtilizations) workerCores[worker]! += utilization;
    const ackerUtilization = Math.max(0, ...ackerUtilizations.map(({ utilization }) => utilization));
    return { assignment, flows, components, workerCores, ackerUtilization };
  }

  private isLocal(edge: ResolvedEdge): boolean {
    return staysLocal(edge, this.settings.loadAwareShuffle && this.shuffleState !== "spilled");
  }

  /** Returns each worker's share of the output of `sender`, which is unrouted if the edge from it closes a cycle. */
  private getSenderShares(sender: ResolvedComponent): Float64Array {
    const taskWorkers = listTaskWorkers(this.assignment.components.get(sender.id)!);
    const taskShares = this.routes.get(sender)?.outputShares ?? createEvenShares(taskWorkers.length);
    return sumByWorker(taskShares, taskWorkers, this.assignment.workerCount);
  }

  private routeInflow(component: ResolvedComponent, inflow: Inflow, taskWorkers: number[]): Float64Array {
    const { model, settings, shuffleState } = this;
    const { edge } = inflow;
    const { executors, taskCount } = this.assignment.components.get(component.id)!;
    const parallelism = { executors: executors.length, tasks: taskCount };
    const isShuffled = edge?.groupingDefinition.routesBy === "random";
    const isBalancedByCount = isShuffled || (edge && splitsKeys(edge) && component.source.costField === undefined);
    if (isBalancedByCount && shuffleState === "observed") return getObservedShares(model.getEdgeWorkload(edge));
    const shares =
      isShuffled && shuffleState !== "initial" && isLoadAware(edge, settings.loadAwareShuffle)
        ? createFirstTaskShares(parallelism)
        : getInflowShares(model, component, inflow, parallelism, settings);
    if (!isShuffled || !this.isLocal(edge)) return shares;

    const senderShares = this.getSenderShares(edge.from!);
    const receiverShares = sumByWorker(shares, taskWorkers, senderShares.length);
    const remoteShare = senderShares.reduce((total, share, worker) => total + (receiverShares[worker] ? 0 : share), 0);
    return shares.map((share, index) => {
      const worker = taskWorkers[index]!;
      return share && share * (remoteShare + senderShares[worker]! / receiverShares[worker]!);
    });
  }

  private routeInflows(component: ResolvedComponent): Routes {
    const taskWorkers = listTaskWorkers(this.assignment.components.get(component.id)!);
    const inflows = this.flows.get(component)!;
    const shares = inflows.map((inflow) => this.routeInflow(component, inflow, taskWorkers));
    const rate = sumValues(inflows.map(({ tuplesPerSecond }) => tuplesPerSecond)) || 1;
    const outputShares = new Float64Array(taskWorkers.length).map((_, index) =>
      inflows.reduce(
        (total, inflow, inflowIndex) => total + (inflow.tuplesPerSecond / rate) * shares[inflowIndex]![index]!,
        0,
      ),
    );
    return { taskWorkers, shares, outputShares };
  }

  private getAckerMessageRate(component: ResolvedComponent): number {
    return sumValues(this.flows.get(component)!.map((inflow) => inflow.tuplesPerSecond * inflow.trackedShare));
  }

  /** Returns, for each worker, the messages per second that `sender` would send to other workers if it all ran there. */
  private computeRemoteRates(sender: ResolvedComponent): Float64Array {
    const ackerMessageRate = this.getAckerMessageRate(sender);
    const remoteRates = this.ackerShares.map((share) => ackerMessageRate * (1 - share));
    for (const edge of sender.outputs) {
      const inflowIndex = edge.to!.inputs.indexOf(edge);
      if (inflowIndex < 0) continue;
      const { shares, taskWorkers } = this.routes.get(edge.to!)!;
      const { tuplesPerSecond } = this.flows.get(edge.to!)![inflowIndex]!;
      for (const [worker, share] of sumByWorker(shares[inflowIndex]!, taskWorkers, remoteRates.length).entries()) {
        const predictedShare = this.isLocal(edge) && share > 0 ? 0 : 1 - share;
        const isObserved = this.shuffleState === "observed";
        remoteRates[worker]! +=
          tuplesPerSecond * (isObserved ? this.model.getEdgeWorkload(edge).remoteShare : predictedShare);
      }
    }
    return remoteRates;
  }

  /** Returns the work of each task: its tuples and its transfers, after any slowdown. */
  private computeWork(component: ResolvedComponent): TaskWork {
    const { transferCostMs } = this.settings;
    const { slowdowns } = this.design;
    const { taskWorkers, shares, outputShares } = this.routes.get(component)!;
    const work = computeTaskWork(this.flows.get(component)!, shares, taskWorkers.length);
    const remoteRates = transferCostMs > 0 ? this.computeRemoteRates(component) : undefined;
    for (const [index, worker] of taskWorkers.entries()) {
      const transferMs = remoteRates ? transferCostMs * remoteRates[worker]! * outputShares[index]! : 0;
      const factor =
        findSlowdownFactor(slowdowns, { worker }) *
        findSlowdownFactor(slowdowns, { component: component.id, taskIndex: index });
      work.costMs[index] = (work.costMs[index]! + transferMs) * factor;
      work.cpuMs[index] = (work.cpuMs[index]! + transferMs) * factor;
    }
    return work;
  }

  /** An acker handles its share of all messages, and reports each of its trees to the spout. */
  private listAckerUtilizations(): { worker: number; utilization: number }[] {
    const { ackerCostMs, transferCostMs, ackers } = this.settings;
    const { components } = this.model;
    const messageRate = sumValues(components.map((component) => this.getAckerMessageRate(component)));
    const spouts = components
      .filter((component) => this.model.getComponentWorkload(component).isTracked)
      .map((spout) => ({ rate: this.getAckerMessageRate(spout), workerShares: this.getSenderShares(spout) }));
    return (this.assignment.components.get(ACKER_COMPONENT_ID)?.executors ?? []).map(({ worker }) => {
      const remoteRate = sumValues(spouts.map(({ rate, workerShares }) => rate * (1 - workerShares[worker]!)));
      const busyMs = (messageRate * ackerCostMs + remoteRate * transferCostMs) / ackers;
      return { worker, utilization: (busyMs * findSlowdownFactor(this.design.slowdowns, { worker })) / MS_PER_SECOND };
    });
  }
}

/**
 * Returns the load on every executor, worker and acker of `design` at `rates`.
 *
 * @param design The model's design, with any executors, tasks, workers, ackers and `loadAwareShuffle`.
 */
export function computeLoads(
  model: CapacityModel,
  design: Design,
  rates: SpoutRates,
  shuffleState: ShuffleState,
): Loads {
  return new LoadCalculation(model, design, rates, shuffleState).computeLoads();
}
