/** Up to this length, an array is smaller than an empty Map. */
const MAX_INITIALLY_DENSE_LENGTH = 32;
/** A Map entry takes about as much memory as this many array elements. */
const ELEMENTS_PER_ENTRY = 8;
/** After this many increments per element, the speed of an array matters more than its size. */
const MAX_SPARSE_INCREMENTS_PER_ELEMENT = 16;

export type ReadonlySparseCounts = Pick<SparseCounts, "getCount" | "entries">;

/** A vector of counts whose memory follows its nonzero elements: a Map that becomes an array once it is well used. */
export class SparseCounts {
  private dense: Float64Array | undefined = undefined;
  private sparse: Map<number, number> | undefined = undefined;
  private sparseIncrementCount = 0;

  constructor(private readonly length: number) {
    if (length <= MAX_INITIALLY_DENSE_LENGTH) this.dense = new Float64Array(length);
  }

  getCount(index: number): number {
    return this.dense === undefined ? (this.sparse?.get(index) ?? 0) : this.dense[index]!;
  }

  addCount(index: number, count: number): void {
    if (this.dense === undefined) this.addSparseCount(index, count);
    else this.dense[index]! += count;
  }

  /** Yields the nonzero counts, in no particular order. */
  *entries(): Generator<[index: number, count: number]> {
    const { dense } = this;
    if (!dense) yield* this.sparse ?? [];
    else for (let index = 0; index < dense.length; index++) if (dense[index] !== 0) yield [index, dense[index]!];
  }

  private addSparseCount(index: number, count: number): void {
    const { length } = this;
    if (count === 0) return;
    this.sparse ??= new Map();
    this.sparse.set(index, this.getCount(index) + count);
    const isBusy = ++this.sparseIncrementCount > MAX_SPARSE_INCREMENTS_PER_ELEMENT * length;
    if (!isBusy && this.sparse.size * ELEMENTS_PER_ENTRY < length) return;
    this.dense = new Float64Array(length);
    for (const [entryIndex, entryCount] of this.sparse) this.dense[entryIndex] = entryCount;
    this.sparse = undefined;
  }
}
