import type { Random } from "@tuplescope/core";
import type { Grouper, GrouperContext } from "./grouper";
import { LoadAwareRing } from "./load-aware-ring";
import type { ShuffleRing } from "./shuffle-ring";

const MIN_PREFIX_LENGTH = 8;
const PREFIX_GROWTH_FACTOR = 4;

/**
 * Storm's shuffle groupings: round-robin over a random permutation of `ring`. A ring has up to 5,120 entries and most
 * senders in a large topology use few, so only a prefix is stored. A longer one is drawn again from the same state.
 */
class ShuffleGrouper implements Grouper {
  private prefix: number[] = [];
  private cursor = 0;
  private ringVersion = -1;
  private ringLength = 0;
  private hasWrapped = false;
  /** The state of `random` before the ring's entries were created, and before they were shuffled. */
  private entriesState = 0;
  private shuffleState: number;

  constructor(
    private readonly ring: ShuffleRing,
    private readonly random: Random,
  ) {
    this.shuffleState = random.saveState();
  }

  chooseTask(): number {
    if (this.ringVersion !== this.ring.version) this.startPermutation();
    else if (this.cursor === this.prefix.length) this.continuePermutation();
    return this.prefix[this.cursor++]!;
  }

  refreshLoad(getLoad: (taskIndex: number) => number): void {
    this.ring.refreshLoad?.(getLoad);
  }

  fork(random: Random): Grouper {
    return new ShuffleGrouper(this.ring, random);
  }

  private startPermutation(): void {
    const { random } = this;
    const usedCount = this.hasWrapped ? this.ringLength : this.cursor;
    // Only the entries that were used advance the sequence, so that the length of `prefix` cannot affect routing.
    random.restoreState(this.shuffleState);
    for (let index = 0; index < usedCount; index++) random.nextDouble();
    this.entriesState = random.saveState();
    this.ringVersion = this.ring.version;
    this.cursor = 0;
    this.hasWrapped = false;
    this.drawPrefix(MIN_PREFIX_LENGTH + 2 * usedCount);
  }

  private continuePermutation(): void {
    if (this.cursor < this.ringLength) {
      this.drawPrefix(PREFIX_GROWTH_FACTOR * this.cursor);
      return;
    }
    this.cursor = 0;
    this.hasWrapped = true;
  }

  private drawPrefix(maxLength: number): void {
    const { random } = this;
    random.restoreState(this.entriesState);
    const entries = this.ring.createEntries(random);
    const length = Math.min(maxLength, entries.length);
    this.shuffleState = random.saveState();
    for (let index = 0; index < length; index++) random.swapRandomItem(entries, index);
    this.ringLength = entries.length;
    this.prefix = entries.slice(0, length);
  }
}

export function createShuffleGrouper(taskIndexes: number[], context: GrouperContext): Grouper {
  const ring =
    context.loadAware && taskIndexes.length > 1
      ? new LoadAwareRing(taskIndexes, context.getLocalTaskIndexes())
      : { version: 0, createEntries: () => [...taskIndexes] };
  return new ShuffleGrouper(ring, context.random);
}
