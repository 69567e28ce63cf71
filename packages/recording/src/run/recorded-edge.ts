import { SparseCounts, sumValues } from "@tuplescope/core";
import type { EdgeMetrics, KeyMetrics, KeyRow, KeyText, UnstableHash } from "@tuplescope/metrics";
import type { ComponentAssignment, ResolvedEdge } from "@tuplescope/topology";
import { getKeyText, type MergedKey, type MergedKeys } from "../merge/merge-keys";
import type { MergedEdge } from "../merge/merge-recordings";
import { listTaskIds } from "../merge/placement";

/** Storm hashes these by content, in every JVM alike. */
const STABLE_TYPE_PATTERN =
  /^(?:null|java\.lang\.(?:String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)|[a-z]+(?:\[\])+)$/;

/** Prefers a key that has had several hashes to one that only can. */
function findUnstableHash(keys: readonly MergedKey[]): UnstableHash | undefined {
  const findFaultyType = ({ unstableHash, types }: MergedKey) =>
    unstableHash?.type ?? types.find((type) => !STABLE_TYPE_PATTERN.test(type));
  const splitKey = keys.find((key) => key.hashes.length > 1 && findFaultyType(key));
  if (!splitKey) {
    const javaType = keys.find(({ unstableHash }) => unstableHash)?.unstableHash?.type;
    return javaType === undefined ? undefined : { javaType };
  }
  const example = { key: getKeyText(splitKey), hashCount: splitKey.hashes.length, taskCount: splitKey.taskCounts.size };
  return { javaType: findFaultyType(splitKey)!, example };
}

class RecordedKeyMetrics implements KeyMetrics {
  readonly tupleCount: number;
  readonly size: number;
  readonly keyTaskPairCount: number;
  readonly evictionThreshold: number;
  readonly hasEveryKey: boolean;
  readonly unstableHash: UnstableHash | undefined;
  private readonly keys: readonly MergedKey[];
  private followedKey: MergedKey | undefined;

  constructor(
    merged: MergedKeys | undefined,
    private readonly receiver: ComponentAssignment,
    receivedCounts: readonly number[],
  ) {
    this.keys = merged?.heaviest ?? [];
    this.tupleCount = merged?.tupleCount ?? 0;
    this.size = this.keys.length;
    this.keyTaskPairCount = sumValues(this.keys.map(({ taskCounts }) => taskCounts.size));
    this.evictionThreshold = !merged || merged.isExact ? 0 : Math.max(1, merged.maxUnlistedCount);
    this.unstableHash = findUnstableHash(this.keys);
    // A task that got tuples, and none of these keys, shows that the sample has missed a key.
    const reachedIds = new Set(this.keys.flatMap(({ taskCounts }) => [...taskCounts.keys()]));
    const isExplained = (count: number, index: number) => count === 0 || reachedIds.has(receiver.firstTask + index);
    this.hasEveryKey = !!merged?.hasEveryKey && receivedCounts.every(isExplained);
  }

  get followedCounts(): number[] | undefined {
    return this.followedKey && this.getTaskCounts(this.followedKey);
  }

  followKey(keyText: KeyText | undefined): void {
    const keyJson = JSON.stringify(keyText);
    this.followedKey = keyText && this.keys.find((key) => JSON.stringify(getKeyText(key)) === keyJson);
  }

  getTopKeys(limit: number): KeyRow[] {
    const keys = this.keys.slice(0, limit);
    if (this.followedKey && !keys.includes(this.followedKey)) keys.unshift(this.followedKey);
    return keys.map((key) => ({
      key: getKeyText(key),
      hash: key.hash,
      counts: this.getTaskCounts(key),
      maxError: key.maxError,
      java: { types: key.types, valueHashes: key.valueHashes, hashes: key.hashes, count: key.count },
    }));
  }

  getTopKeysByTask(limit: number): [KeyText, number][][] {
    const { firstTask, taskCount } = this.receiver;
    const keysByTask = Array.from({ length: taskCount }, (): [MergedKey, number][] => []);
    for (const key of this.keys)
      for (const [taskId, count] of key.taskCounts) keysByTask[taskId - firstTask]!.push([key, count]);
    return keysByTask.map((entries) =>
      entries
        .sort((a, b) => b[1] - a[1])
        .slice(0, limit)
        .map(([key, count]) => [getKeyText(key), count]),
    );
  }

  private getTaskCounts({ taskCounts }: MergedKey): number[] {
    const { firstTask, taskCount } = this.receiver;
    return Array.from({ length: taskCount }, (_, index) => taskCounts.get(firstTask + index) ?? 0);
  }
}

/** The tuples of one edge, as its senders counted them. */
export class RecordedEdgeMetrics implements EdgeMetrics {
  readonly transferred: number;
  readonly betweenWorkers: number = 0;
  readonly sentCounts: SparseCounts;
  readonly keyCounts: RecordedKeyMetrics;
  /** The sums of the rows and of the columns of `sentCounts`. */
  readonly senderCounts: number[];
  readonly receiverCounts: number[];

  constructor(
    readonly edge: ResolvedEdge,
    readonly merged: MergedEdge,
    sender: ComponentAssignment,
    receiver: ComponentAssignment,
  ) {
    this.sentCounts = new SparseCounts(sender.taskCount * receiver.taskCount);
    this.senderCounts = Array<number>(sender.taskCount).fill(0);
    this.receiverCounts = Array<number>(receiver.taskCount).fill(0);
    for (const part of merged.parts) {
      const localTaskIds = new Set(listTaskIds(part.recording));
      for (const { task, counts } of part.edge.senders) {
        const senderIndex = task - sender.firstTask;
        for (let index = 0; index < counts.length; index++) {
          const count = counts[index]!;
          this.sentCounts.addCount(senderIndex * counts.length + index, count);
          this.senderCounts[senderIndex]! += count;
          this.receiverCounts[index]! += count;
          if (!localTaskIds.has(receiver.firstTask + index)) this.betweenWorkers += count;
        }
      }
    }
    this.transferred = sumValues(this.senderCounts);
    this.keyCounts = new RecordedKeyMetrics(merged.keys, receiver, this.receiverCounts);
  }
}
