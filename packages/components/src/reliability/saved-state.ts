import type { Json } from "@tuplescope/core";
import type { Bolt, Restorable, Spout } from "../api/task";

/**
 * Returns methods that save and restore a wrapper's state together with that of the `task` that it wraps.
 * Returns no methods if `task` has state that cannot be saved, as a script does.
 */
export function extendSavedState<Saved extends Json>(
  task: Spout | Bolt,
  wrapper: Restorable<Saved>,
): Partial<Restorable> {
  if (task.getState && !task.saveState) return {};
  return {
    saveState: () => ({ task: task.saveState?.() ?? null, wrapper: wrapper.saveState() }),
    restoreState(saved: { task: Json; wrapper: Saved }) {
      task.restoreState?.(saved.task);
      wrapper.restoreState(saved.wrapper);
    },
  };
}
