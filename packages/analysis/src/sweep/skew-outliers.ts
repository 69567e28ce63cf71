const WINDOW_SIZE = 5;
const OUTLIER_RATIO = 1.4;

/**
 * Returns the task counts whose skew is at least `OUTLIER_RATIO` times the median of the adjacent counts on each side.
 * Comparing both sides excludes the linear growth that a hot key causes.
 *
 * @param skews The skew for each task count, starting at one task.
 */
export function findSkewOutliers(skews: readonly number[]): number[] {
  const computeMedian = (values: number[]) => values.sort((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
  return skews.flatMap((skew, index) => {
    const precedingMedian = computeMedian(skews.slice(Math.max(0, index - WINDOW_SIZE), index));
    const followingMedian = computeMedian(skews.slice(index + 1, index + 1 + WINDOW_SIZE));
    return skew >= OUTLIER_RATIO * Math.max(1, precedingMedian, followingMedian) ? index + 1 : [];
  });
}
