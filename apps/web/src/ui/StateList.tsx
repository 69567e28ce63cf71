import type { State } from "@tuplescope/components";
import type { Json } from "@tuplescope/core";
import { getLocale } from "@tuplescope/core";
import { KeyChip } from "./keys/KeyChip";
import { parseStateKey } from "./keys/state-key";
import { uiTexts } from "./messages";

const MAX_VALUE_LENGTH = 600;

export function formatStateValue(value: Json): string {
  if (typeof value === "number") return value.toLocaleString(getLocale(), { maximumFractionDigits: 20 });
  const text = Array.isArray(value)
    ? value.map((item) => JSON.stringify(item)).join(" ")
    : typeof value === "string"
      ? value
      : JSON.stringify(value);
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
}

/** The name of a state entry, in its key's color if the state has `keyFields`. */
export function StateEntryName({ name, keyFields }: { name: string; keyFields: readonly string[] }) {
  return keyFields.length > 0 ? <KeyChip keyText={parseStateKey(name, keyFields.length)}>{name}</KeyChip> : name;
}

interface Props {
  state: State;
  limit?: number;
  /** The fields that key the state. If there are any, each entry has its key's color. */
  keyFields?: readonly string[] | undefined;
}

/** Lists up to `limit` entries of one task's state. */
export function StateList({ state: { entries, size }, limit = entries.length, keyFields = [] }: Props) {
  const visibleEntries = entries.slice(0, limit);
  if (size === 0) return <p className="muted">{uiTexts.emptyState()}</p>;
  return (
    <>
      <dl className="value-list">
        {visibleEntries.map(([name, value]) => (
          <div key={name} data-long={typeof value === "object" && value !== null ? "" : undefined}>
            <dt className="mono">
              <StateEntryName name={name} keyFields={keyFields} />
            </dt>
            <dd>{formatStateValue(value)}</dd>
          </div>
        ))}
      </dl>
      {size > visibleEntries.length && (
        <p className="muted">{uiTexts.omittedEntries({ count: size - visibleEntries.length })}</p>
      )}
    </>
  );
}
