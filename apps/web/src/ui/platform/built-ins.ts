/** Returns true if this browser lacks a built-in that polyfills.ts provides. */
export function isAnyBuiltInMissing(): boolean {
  const builtIns = [
    Error.isError,
    // Browsers added all iterator helpers together with the global `Iterator`.
    globalThis.Iterator,
    Map.prototype.getOrInsert,
    Map.prototype.getOrInsertComputed,
    Promise.withResolvers,
    Uint8Array.fromBase64,
    Uint8Array.prototype.toBase64,
    WeakMap.prototype.getOrInsert,
    WeakMap.prototype.getOrInsertComputed,
  ];
  return !builtIns.every(Boolean);
}
