/** Returns the URL of the bundle that each task process runs. `runEntry` is the URL of a built server module. */
export function getTaskBundleUrl(runEntry: URL | string): URL {
  return new URL("../multilang/tuplescope.mjs", runEntry);
}
