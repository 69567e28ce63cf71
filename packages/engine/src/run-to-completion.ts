import { type Design, resolveRunnableTopology } from "@tuplescope/topology";
import { Engine, type EngineOptions } from "./runtime/engine";
import type { TupleLimit } from "./runtime/spout-executor";
import { DEFAULT_RUN_LIMITS } from "./runtime/watchdog";

/** Limits all spouts to `maxTuples` in total. Without `maxTuples`, applies the default limit to unbounded spouts. */
export function createTupleLimit(maxTuples?: number): TupleLimit {
  return { maxTuples: maxTuples ?? DEFAULT_RUN_LIMITS.maxTuples, unboundedOnly: maxTuples === undefined };
}

/**
 * Runs `design` synchronously until it terminates.
 * @throws InputError if `design` has a validation error.
 */
export function runToCompletion(design: Design, options: EngineOptions = {}): Engine {
  const engine = new Engine(resolveRunnableTopology(design), { tupleLimit: createTupleLimit(), ...options });
  engine.advance();
  return engine;
}
