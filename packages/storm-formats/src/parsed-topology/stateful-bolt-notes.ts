import { createNote, type ImportNote, type SourceLocation } from "../notes";
import { topologyMessages } from "./messages";
import type { ParsedComponent } from "./model";
import { CHECKPOINT_SPOUT, STATE_KEYS } from "./storm-names";

/** Returns a note if a config key or a class name suggests a stateful bolt. Only the class hierarchy is conclusive. */
export function createStatefulBoltNotes(
  components: ParsedComponent[],
  getKeyLocation: (key: string) => SourceLocation | undefined,
): ImportNote[] {
  const spoutId = CHECKPOINT_SPOUT.id;
  const key = Object.values(STATE_KEYS).find(getKeyLocation);
  if (key) return [createNote(getKeyLocation(key)!, topologyMessages.stateKeySet({ key, spoutId }))];
  const bolt = components.find(
    ({ kind, imported }) => kind === "bolt" && /Stateful\w*$/.test(imported?.className ?? ""),
  );
  return bolt ? [createNote(bolt, topologyMessages.statefulClassName({ id: bolt.id, spoutId }))] : [];
}
