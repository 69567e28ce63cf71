import { hasServer } from "../../state/server/deployment";
import { loadDialog } from "../../ui/dialogs/lazy-dialog";
import type { ServerRequirement } from "./ServerRequiredDialog";

/** Returns `action`, or on the static site a function that explains `requirement` instead. */
export function requireServer(action: () => unknown, requirement: ServerRequirement): () => unknown {
  return hasServer ? action : () => loadDialog(import("./ServerRequiredDialog"), requirement);
}
