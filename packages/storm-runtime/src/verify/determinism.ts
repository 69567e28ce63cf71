import { flushesOnTick, type RawConfig, readsClock } from "@tuplescope/components";
import { isStateless, readsSource } from "@tuplescope/components/script-analysis";
import type { Message } from "@tuplescope/core";
import {
  type Assignment,
  formatEdgeName,
  getColumnIndexes,
  isScriptedEdge,
  type ResolvedComponent,
  type ResolvedEdge,
  replaysFailures,
} from "@tuplescope/topology";
import { messages } from "./messages";

/** Determinism levels of a tuple stream; each implies the lower ones. At this level, nothing is deterministic. */
export const NONDETERMINISTIC = 0;
/** The multiset of tuples over all of a component's tasks is deterministic. */
export const DETERMINISTIC_TOTAL = 1;
/** The multiset of tuples of each task is deterministic. */
export const DETERMINISTIC_PER_TASK = 2;
/** The sequence of tuples of each task is deterministic. */
export const DETERMINISTIC_ORDER = 3;

export interface Determinism {
  inputLevel: number;
  outputLevel: number;
  /** The output columns whose values can differ between runs, such as a running sum. */
  nondeterministicColumns: number[];
  /** "each" if every task's state is deterministic, "summed" if only the sum over tasks is. */
  state: "each" | "summed" | undefined;
  /** Why per-task counts can differ between runs. Undefined if they cannot. */
  reason: Message | undefined;
}

const createNondeterministicResult = (reason: Message): Determinism => ({
  inputLevel: NONDETERMINISTIC,
  outputLevel: NONDETERMINISTIC,
  nondeterministicColumns: [],
  state: undefined,
  reason,
});

/** Computes what any two correct runs have in common. The analysis is conservative, to avoid false positives. */
export class DeterminismAnalyzer {
  private readonly cache = new Map<ResolvedComponent, Determinism>();

  /** `failedComponentIds` contains the components with a failed tuple in either run. Only spouts are looked up. */
  constructor(
    private readonly assignment: Assignment,
    private readonly failedComponentIds: ReadonlySet<string>,
  ) {}

  analyzeComponent(component: ResolvedComponent): Determinism {
    if (!this.cache.has(component)) {
      this.cache.set(component, createNondeterministicResult(messages.inCycle()));
      this.cache.set(
        component,
        component.definition!.kind === "spout" ? this.analyzeSpout(component) : this.analyzeBolt(component),
      );
    }
    return this.cache.get(component)!;
  }

  private getTaskCount({ id }: ResolvedComponent): number {
    return this.assignment.components.get(id)!.taskCount;
  }

  private analyzeSpout(spout: ResolvedComponent): Determinism {
    const { definition, config } = spout;
    if (definition!.readsClock?.(config)) return createNondeterministicResult(messages.readsClock({ id: spout.id }));
    if (definition!.reactsToAcks?.(config))
      return createNondeterministicResult(messages.reactsToAcks({ id: spout.id }));
    if (replaysFailures(spout.source) && this.failedComponentIds.has(spout.id))
      return createNondeterministicResult(messages.replaysTuples({ id: spout.id }));
    return {
      inputLevel: DETERMINISTIC_ORDER,
      outputLevel: DETERMINISTIC_ORDER,
      nondeterministicColumns: [],
      state: undefined,
      reason: undefined,
    };
  }

  private hasNondeterministicColumn(edge: ResolvedEdge, columns: readonly number[]): boolean {
    return columns.some((column) => this.analyzeComponent(edge.from!).nondeterministicColumns.includes(column));
  }

  /** The tasks of one executor share a grouper, and their emits interleave nondeterministically. */
  private hasOrderedGroupers(sender: ResolvedComponent): boolean {
    const hasOneTaskPerExecutor =
      this.assignment.components.get(sender.id)!.executors.length === this.getTaskCount(sender);
    return hasOneTaskPerExecutor && this.analyzeComponent(sender).outputLevel === DETERMINISTIC_ORDER;
  }

  private explainScriptVariance({ from, source }: ResolvedEdge): Message | undefined {
    const { code = "" } = source;
    const edge = formatEdgeName(source);
    if (readsClock(code)) return messages.readsClock({ id: edge });
    if (this.hasOrderedGroupers(from!)) return undefined;
    const { outputLevel, nondeterministicColumns, reason } = this.analyzeComponent(from!);
    if (!isStateless(code)) return messages.routingDependsOnOrder({ edge });
    if (nondeterministicColumns.length > 0) return messages.keyVaries({ edge });
    return outputLevel < DETERMINISTIC_PER_TASK && readsSource(code) ? reason : undefined;
  }

  /** Returns why routing on `edge` can differ between runs, or undefined. Downstream bolts inherit the reason. */
  private explainRoutingVariance(edge: ResolvedEdge): Message | undefined {
    const from = edge.from!;
    const { outputLevel } = this.analyzeComponent(from);
    if (this.getTaskCount(edge.to!) === 1) return undefined;
    switch (edge.groupingDefinition.routesBy) {
      case "constant":
      // `analyzeInputs` has ruled out a script whose routes vary.
      case "code":
        return undefined;
      case "key":
        return this.hasNondeterministicColumn(edge, edge.keyColumns)
          ? messages.keyVaries({ edge: formatEdgeName(edge.source) })
          : undefined;
      case "sender":
        return outputLevel === DETERMINISTIC_ORDER || from.definition!.isPure
          ? undefined
          : messages.directTargetVaries({ id: from.id });
      case "history":
        return this.hasOrderedGroupers(from)
          ? undefined
          : messages.routingDependsOnOrder({ edge: formatEdgeName(edge.source) });
      case "random":
        return messages.routingIsRandom({ edge: formatEdgeName(edge.source) });
    }
  }

  private analyzeInputs({ inputs }: ResolvedComponent): Pick<Determinism, "inputLevel" | "reason"> {
    const nondeterministicSource = inputs.find(
      ({ from }) => this.analyzeComponent(from!).outputLevel === NONDETERMINISTIC,
    )?.from;
    if (nondeterministicSource)
      return {
        inputLevel: NONDETERMINISTIC,
        reason:
          this.analyzeComponent(nondeterministicSource).reason ??
          messages.outputVaries({ id: nondeterministicSource.id }),
      };
    // A script can drop or copy tuples, so if its routes vary, then so can the total.
    const scriptReason = inputs
      .map((edge) => isScriptedEdge(edge.source) && this.explainScriptVariance(edge))
      .find(Boolean);
    if (scriptReason) return { inputLevel: NONDETERMINISTIC, reason: scriptReason };
    const reason = inputs.map((edge) => this.explainRoutingVariance(edge)).find(Boolean);
    if (reason) return { inputLevel: DETERMINISTIC_TOTAL, reason };
    const hasOrderedSenders = inputs.every(
      ({ from }) => this.analyzeComponent(from!).outputLevel === DETERMINISTIC_ORDER && this.getTaskCount(from!) === 1,
    );
    return {
      inputLevel: hasOrderedSenders && inputs.length <= 1 ? DETERMINISTIC_ORDER : DETERMINISTIC_PER_TASK,
      reason: undefined,
    };
  }

  private analyzeBolt(bolt: ResolvedComponent): Determinism {
    const { source, inputs, config, selectedFields } = bolt;
    const definition = bolt.definition!;
    const { inputLevel, reason } = this.analyzeInputs(bolt);
    const nondeterministicOutput = {
      inputLevel,
      reason,
      outputLevel: NONDETERMINISTIC,
      nondeterministicColumns: [],
      state: undefined,
    };
    const hasArbitraryTicks = !!source.tickSecs && definition.tick?.kind === "arbitrary";
    if (definition.readsClock?.(config) || hasArbitraryTicks) return nondeterministicOutput;
    const emitsOnTick = !!source.tickSecs && flushesOnTick(definition, config as RawConfig);
    if (inputLevel === DETERMINISTIC_ORDER)
      return {
        ...nondeterministicOutput,
        outputLevel: emitsOnTick ? NONDETERMINISTIC : DETERMINISTIC_ORDER,
        state: "each",
      };
    if (inputLevel === NONDETERMINISTIC || source.faults?.fail) return nondeterministicOutput;

    const readsNondeterministicColumn = inputs.some((edge) =>
      this.hasNondeterministicColumn(edge, getColumnIndexes(edge.stream!.fields, edge.selectedFieldNames)),
    );
    if (definition.isPure)
      return readsNondeterministicColumn
        ? nondeterministicOutput
        : { ...nondeterministicOutput, outputLevel: inputLevel };
    const { aggregate } = definition;
    if (!aggregate) return nondeterministicOutput;

    const columns = [...bolt.streams![0]!.fields.keys()];
    const isDeterministicCount = aggregate.emitsPartialCounts && !readsNondeterministicColumn;
    const hasDeterministicKey = aggregate.emitsKey && !readsNondeterministicColumn;
    const nondeterministicColumns =
      isDeterministicCount && inputLevel === DETERMINISTIC_PER_TASK
        ? []
        : hasDeterministicKey
          ? columns.slice(-1)
          : columns;
    const isOrderIndependent = !readsNondeterministicColumn && aggregate.isOrderIndependent?.(selectedFields);
    const hasDeterministicState =
      inputLevel === DETERMINISTIC_PER_TASK && (isOrderIndependent || this.convergesToFinalCounts(bolt));
    const state = hasDeterministicState ? "each" : isOrderIndependent ? "summed" : undefined;
    return {
      inputLevel,
      reason,
      outputLevel: emitsOnTick ? NONDETERMINISTIC : inputLevel,
      nondeterministicColumns,
      state,
    };
  }

  /** A bolt that stores the latest counts ends with the final ones, if they come from a counter and none is overwritten. */
  private convergesToFinalCounts(bolt: ResolvedComponent): boolean {
    const { storesLatestCounts, mergesPartialCounts } = bolt.definition!.aggregate!;
    if (!storesLatestCounts) return false;
    const [edge, secondEdge] = bolt.inputs;
    const counter = edge!.from!;
    const { outputLevel, nondeterministicColumns } = this.analyzeComponent(counter);
    const readsAllFields = edge!.selectedFieldNames.join() === edge!.stream!.fields.map(({ name }) => name).join();
    if (
      secondEdge ||
      !counter.definition!.aggregate?.emitsPartialCounts ||
      outputLevel < DETERMINISTIC_PER_TASK ||
      nondeterministicColumns.length > 0 ||
      !readsAllFields
    )
      return false;
    return mergesPartialCounts || this.hasOneTaskPerKey(counter);
  }

  private hasOneTaskPerKey(counter: ResolvedComponent): boolean {
    if (this.getTaskCount(counter) === 1) return true;
    const [input, secondInput] = counter.inputs;
    if (!input || secondInput) return false;
    const { routesBy, isSingleTask } = input.groupingDefinition;
    return (
      isSingleTask || (routesBy === "key" && input.key.every(({ name }) => input.selectedFieldNames.includes(name)))
    );
  }
}
