import type { ConsoleLine, ConsoleMetrics } from "../model/console";
import { LineBuffer } from "./line-buffer";

const MAX_LINES_PER_COMPONENT = 1000;
/** Divided equally among the components of a large design. */
const MAX_LINES_PER_RUN = 50_000;

/** The number of lines to retain of some components, instead of the default. */
export type ConsoleCapacities = [componentId: string, lineCount: number][];

/** Retains the latest console lines of each component. */
export class RunConsole implements ConsoleMetrics {
  private readonly buffers = new Map<string, LineBuffer<ConsoleLine>>();
  private readonly defaultCapacity: number;

  constructor(componentCount: number, capacities: ConsoleCapacities = []) {
    this.defaultCapacity = Math.min(MAX_LINES_PER_COMPONENT, Math.ceil(MAX_LINES_PER_RUN / componentCount));
    for (const [id, capacity] of capacities) this.buffers.set(id, new LineBuffer(capacity));
  }

  addLine(line: ConsoleLine): void {
    this.buffers.getOrInsertComputed(line.component, () => new LineBuffer(this.defaultCapacity)).add(line);
  }

  getLines(componentId: string): ConsoleLine[] {
    return this.buffers.get(componentId)?.toArray() ?? [];
  }

  getLineCount(componentId: string): number {
    return this.buffers.get(componentId)?.totalAdded ?? 0;
  }
}
