import {
  computePartialKeyCandidates,
  computePartialKeySeed,
  GROUPINGS,
  GROUPINGS_BY_ROLE,
  type KeySchema,
  PartialKeyGrouper,
} from "@tuplescope/components";
import { createRange } from "@tuplescope/core";
import type { EdgeRecording } from "@tuplescope/metrics";
import { getKeySchema } from "@tuplescope/topology";
import { computeKeyedLoads, isBroadcast, routesToSingleTask, splitsKeys } from "../routing";

/** Returns the load of each of `taskCount` tasks from an input that has no key, and is assumed even unless constant. */
export function computeUnkeyedLoads({ edge, tupleCount }: EdgeRecording, taskCount: number): number[] {
  return createRange(taskCount).map((taskIndex) => {
    if (isBroadcast(edge)) return tupleCount;
    if (routesToSingleTask(edge)) return taskIndex === 0 ? tupleCount : 0;
    return tupleCount / taskCount;
  });
}

/** Routes the recorded tuples of one input by key, to any number of tasks. */
export class KeyedInput {
  private readonly keySchema: KeySchema;
  /** Indexed by key slot. */
  private readonly partialKeySeeds: number[];

  constructor(readonly recording: EdgeRecording) {
    const { edge, keys, keyCounts } = recording;
    const { types, hasNoNamedFields } = getKeySchema(edge);
    this.keySchema = {
      types,
      // A recorded key holds only the key fields.
      columns: createRange(types.length),
      // Selecting partial key sets explicit fields, so the key is unnamed only if the edge already uses partial key.
      hasNoNamedFields: hasNoNamedFields && splitsKeys(edge),
    };
    this.partialKeySeeds = keyCounts.map((_, slot) => computePartialKeySeed(keys.getKey(slot), this.keySchema));
  }

  /** The fields grouping is stateless, so each key is routed once for all of its tuples. */
  computeFieldsLoads(taskCount: number): number[] {
    const { keys, keyCounts } = this.recording;
    const grouping = GROUPINGS[GROUPINGS_BY_ROLE.keyColocating];
    return computeKeyedLoads(grouping, keyCounts, (slot) => keys.getHash(slot), taskCount);
  }

  computePartialKeyLoads(taskCount: number): number[] {
    const { partialKeySeeds } = this;
    const { keySlots, senderIndexes, tupleCount } = this.recording;
    const candidatePairs = new Uint8Array(2 * partialKeySeeds.length);
    for (let slot = 0; slot < partialKeySeeds.length; slot++) {
      const candidates = computePartialKeyCandidates(partialKeySeeds[slot]!, taskCount);
      candidatePairs[2 * slot] = candidates[0];
      candidatePairs[2 * slot + 1] = candidates[1];
    }
    const groupers: PartialKeyGrouper[] = [];
    const loads = Array<number>(taskCount).fill(0);
    for (let tupleIndex = 0; tupleIndex < tupleCount; tupleIndex++) {
      const senderIndex = senderIndexes[tupleIndex]!;
      const pairOffset = 2 * keySlots[tupleIndex]!;
      groupers[senderIndex] ??= new PartialKeyGrouper(taskCount, this.keySchema);
      loads[groupers[senderIndex].chooseCandidate(candidatePairs[pairOffset]!, candidatePairs[pairOffset + 1]!)]!++;
    }
    return loads;
  }
}
