import { isAnyBuiltInMissing } from "./built-ins";

/**
 * Prepares the global scope of the page or a worker. Import the application's modules only after it resolves, because
 * they use the polyfilled built-ins and define Zod schemas while they are evaluated.
 */
export async function preparePlatform(): Promise<void> {
  // The Content Security Policy forbids `eval`, which Zod attempts as soon as a schema is defined.
  Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
  if (isAnyBuiltInMissing()) await import("./polyfills");
}
