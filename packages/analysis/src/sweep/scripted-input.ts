import { createGrouperRandom, type Grouper, GroupingError, type Host, listTargetIndexes } from "@tuplescope/components";
import { createRange, type Message } from "@tuplescope/core";
import { describeTermination, type EdgeRecording, US_PER_MS } from "@tuplescope/metrics";
import { type Assignment, findGroupingScript, getKeySchema, getSettings, type Topology } from "@tuplescope/topology";

/** The work of one call of a script, in tuples routed by a built-in grouping. */
const COST_PER_CALL = 400;
const CALLS_PER_YIELD = 500;

export interface SweepEnvironment {
  topology: Topology;
  assignment: Assignment;
  host: Host;
}

/** Routes the recorded tuples of one input by its script, to any number of tasks. */
export class ScriptedInput {
  /** The first error of the script. */
  failure: { taskCount: number; cause: Message } | undefined;
  /** Set when the script exceeds a limit, which would take as long again for each further task count. */
  private isAbandoned = false;

  constructor(
    private readonly recording: EdgeRecording,
    private readonly environment: SweepEnvironment,
  ) {}

  /** Yields the work that it has done. Returns the load of each task, or undefined if the script fails. */
  *computeLoads(taskCount: number): Generator<number, number[] | undefined> {
    if (this.isAbandoned) return undefined;
    try {
      return yield* this.replayCalls(taskCount);
    } catch (error) {
      if (!(error instanceof GroupingError)) throw error;
      const { edgeName: edge, detail: message, line } = error;
      const location = { component: this.recording.edge.source.from, edge, ...(line && { line }) };
      this.failure ??= { taskCount, cause: describeTermination({ ...location, message })! };
      this.isAbandoned = error.isOverLimit;
      return undefined;
    }
  }

  private *replayCalls(taskCount: number): Generator<number, number[]> {
    const { edge, senderIndexes, scriptCalls } = this.recording;
    const { topology, assignment, host } = this.environment;
    const script = findGroupingScript(edge)!;
    const [senders, receivers] = [script.from, script.to].map((id) => assignment.components.get(id)!);
    const taskIds = createRange(taskCount).map((index) => receivers!.firstTask + index);
    // Storm numbers tasks consecutively, so the bolt's task count shifts the ids of the components after it.
    const senderIdOffset = senders!.firstTask > receivers!.firstTask ? taskCount - receivers!.taskCount : 0;
    let nowUs = 0;
    const createGrouper = (senderIndex: number) =>
      edge.groupingDefinition.createGrouper({
        taskCount,
        keySchema: getKeySchema(edge),
        getLocalTaskIndexes: () => [],
        loadAware: false,
        random: createGrouperRandom(getSettings(topology.design).seed, script, { index: senderIndex, restarts: 0 }),
        script: { ...script, taskIds, senderIndex, host, getTimeMs: () => nowUs / US_PER_MS, log() {} },
      })!;

    const groupers = new Map<number, Grouper>();
    const loads = Array<number>(taskCount).fill(0);
    for (const [callIndex, { values, senderTaskId, timeUs }] of scriptCalls!.entries()) {
      nowUs = timeUs;
      const grouper = groupers.getOrInsertComputed(senderIndexes[callIndex]!, createGrouper);
      const choice = grouper.chooseTask(0, values, senderTaskId + senderIdOffset);
      for (const targetIndex of listTargetIndexes(grouper, choice)) loads[targetIndex]!++;
      if (callIndex % CALLS_PER_YIELD === 0) yield CALLS_PER_YIELD * COST_PER_CALL;
    }
    return loads;
  }
}
