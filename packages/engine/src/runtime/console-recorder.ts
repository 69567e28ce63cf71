import type { Value } from "@tuplescope/core";
import {
  type ExecutorRange,
  type LineOrigin,
  RunConsole,
  type TupleLine,
  truncateValue,
  US_PER_MS,
} from "@tuplescope/metrics";
import type { Executor } from "../model/executor";
import type { Hop } from "../model/hop";
import type { RuntimeEdge } from "../model/runtime-edge";
import type { Task } from "../model/task";

export function getExecutorRange({ tasks }: Executor): ExecutorRange {
  return [tasks[0]!.id, tasks.at(-1)!.id];
}

/** Writes a console line for each tuple that is traced anyway, and for every tuple of the selected bolts. */
export class ConsoleRecorder extends RunConsole {
  /** Undefined while no bolt is selected, which the per-tuple path tests. */
  selectedIds: ReadonlySet<string> | undefined = undefined;
  private lastOrder = 0;

  selectBolts(componentIds: readonly string[]): void {
    this.selectedIds = componentIds.length > 0 ? new Set(componentIds) : undefined;
  }

  createOrigin({ id, executor, runtimeComponent }: Task, nowUs: number): LineOrigin {
    return {
      order: ++this.lastOrder,
      timeMs: nowUs / US_PER_MS,
      worker: executor.worker,
      executor: getExecutorRange(executor),
      component: runtimeComponent.component.id,
      task: id,
    };
  }

  /** `hop` is set if the tuple is traced. The line then shares its values. */
  recordExecution(
    hop: Hop | undefined,
    { edge, fieldCount }: RuntimeEdge,
    from: number,
    task: Task,
    values: readonly Value[],
    nowUs: number,
  ): void {
    if (!hop && !this.selectedIds?.has(edge.source.to)) return;
    const line = this.createOrigin(task, nowUs) as TupleLine;
    line.edge = edge.index;
    line.from = from;
    line.values = hop?.record?.values ?? values.slice(0, fieldCount).map(truncateValue);
    line.executedCount = task.executed;
    this.addLine(line);
  }
}
