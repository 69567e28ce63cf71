import { SCRIPT_LIMITS } from "@tuplescope/components";
import type { Message } from "@tuplescope/core";
import { messages } from "./messages";

// Each timeout is measured by counting timer ticks, so that a system suspend is not mistaken for a hang.

/** Time without a message from a host, after which the host is terminated. */
export const UNRESPONSIVE_TIMEOUT_MS = 30_000;
/** Time in one script call after which the host is terminated. The sandbox interrupts the call earlier if it can. */
export const STUCK_SCRIPT_TIMEOUT_MS = 2000 * SCRIPT_LIMITS.secondsPerCall;
export const SCRIPT_POLL_INTERVAL_MS = 250;

/** @param scriptIds The stuck script, or every candidate if the script could not be identified. */
export function describeStuckScript(scriptIds: readonly string[]): Message {
  const seconds = SCRIPT_LIMITS.secondsPerCall;
  return scriptIds.length === 1
    ? messages.stuckScript({ component: scriptIds[0]!, seconds })
    : messages.unidentifiedStuckScript({ candidates: { anyOf: scriptIds }, seconds });
}
