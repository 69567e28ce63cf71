/** Retains the `capacity` lines of highest `order`. Lines may be added out of order, as Storm's tasks report them. */
export class LineBuffer<Line extends { order: number }> {
  totalAdded = 0;
  private lines: Line[] = [];

  constructor(private readonly capacity: number) {}

  add(line: Line): void {
    this.totalAdded++;
    if (this.lines.push(line) >= 2 * this.capacity) this.lines = this.toArray();
  }

  /** Returns the retained lines, oldest first. */
  toArray(): Line[] {
    return this.lines.sort((a, b) => a.order - b.order).slice(-this.capacity);
  }
}
