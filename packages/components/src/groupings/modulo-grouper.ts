import { floorMod } from "@tuplescope/core";
import type { Grouper } from "./grouper";

/** Storm's `TupleUtils.chooseTaskIndex`, given the key's Java hash code. */
export function getTaskIndexForHash(hash: number, taskCount: number): number {
  return floorMod(hash, taskCount);
}

/** Serves the fields and global groupings. Sharing one class keeps the engine's call site less polymorphic. */
export class ModuloGrouper implements Grouper {
  constructor(private readonly taskCount: number) {}

  chooseTask(hash: number): number {
    return getTaskIndexForHash(hash, this.taskCount);
  }
}
