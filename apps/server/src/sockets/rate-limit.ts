/** Returns a function that counts one event, and returns false if the current second has more than `maxPerSecond`. */
export function createRateLimiter(maxPerSecond: number): () => boolean {
  let rateWindow = { startMs: 0, eventCount: 0 };
  return () => {
    const now = performance.now();
    if (now - rateWindow.startMs > 1000) rateWindow = { startMs: now, eventCount: 0 };
    return ++rateWindow.eventCount <= maxPerSecond;
  };
}
