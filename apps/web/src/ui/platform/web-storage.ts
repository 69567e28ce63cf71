type StorageArea = "localStorage" | "sessionStorage";

let isDisabled = false;

/** Makes every entry behave as if storage were blocked. */
export function disableWebStorage(): void {
  isDisabled = true;
}

/** Returns undefined if storage is disabled, or if `operation` throws, as Web Storage does when full or blocked. */
function ignoreErrors<Result>(operation: () => Result): Result | undefined {
  try {
    return isDisabled ? undefined : operation();
  } catch {
    return undefined;
  }
}

/** Creates accessors for the JSON value at `tuplescope.<name>` in `area`. Setting undefined removes the entry. */
export function createStorageEntry<Value>(area: StorageArea, name: string) {
  const key = `tuplescope.${name}`;
  return {
    get: (): Value | undefined => ignoreErrors(() => JSON.parse(window[area].getItem(key) ?? "null") ?? undefined),
    /** Returns false if the storage is full or blocked. */
    set: (value: Value | undefined): boolean =>
      ignoreErrors(() => {
        if (value === undefined) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
        return true;
      }) ?? false,
  };
}
