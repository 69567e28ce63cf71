/** Retains the `limit` items of highest weight, in descending order. Ties are ordered by insertion. */
export class TopK {
  readonly items: number[] = [];
  readonly weights: number[] = [];
  private thresholdWeight = Number.NEGATIVE_INFINITY;

  constructor(private readonly limit: number) {}

  offerItem(item: number, weight: number): void {
    if (weight <= this.thresholdWeight) return;
    const { items, weights } = this;
    let index = Math.min(items.length, this.limit - 1);
    for (; index > 0 && weights[index - 1]! < weight; index--) {
      items[index] = items[index - 1]!;
      weights[index] = weights[index - 1]!;
    }
    items[index] = item;
    weights[index] = weight;
    if (items.length === this.limit) this.thresholdWeight = weights[this.limit - 1]!;
  }
}
