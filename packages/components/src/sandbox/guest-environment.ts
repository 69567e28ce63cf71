/**
 * Replaces `Math.random` with a seeded PRNG and `Date` with the virtual clock. This function's source is evaluated
 * inside QuickJS, so it must not reference its enclosing scope.
 */
export function installGuestEnvironment(memory: ArrayBuffer, nowCellIndex: number, seed: number): void {
  const cells = new Float64Array(memory);
  const { imul, floor } = Math;
  let state = seed;
  // Duplicates `Random.nextDouble`, because a call to the host would cost ten times as much.
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 4294967296;
  };

  const getTimeMs = () => floor(cells[nowCellIndex]!);
  Date.now = getTimeMs;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (NativeDate, args, newTarget) =>
      Reflect.construct(NativeDate, args.length > 0 ? args : [getTimeMs()], newTarget),
    apply: (NativeDate) => new NativeDate(getTimeMs()).toString(),
  });
}
