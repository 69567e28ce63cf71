import type { KeyText } from "@tuplescope/metrics";
import { followKey } from "../../state/run/controls";
import { useRun } from "../../state/run/store";
import { formatKeyLabel, isSameKey } from "../../ui/format";
import { KeyChip } from "../../ui/keys/KeyChip";

export function KeyButton({ keyText }: { keyText: KeyText }) {
  const isFollowed = useRun((state) => isSameKey(state.followedKey, keyText));
  return (
    <button
      type="button"
      className="key"
      title={formatKeyLabel(keyText)}
      aria-pressed={isFollowed}
      onClick={() => followKey(isFollowed ? undefined : keyText)}
    >
      <KeyChip keyText={keyText} />
    </button>
  );
}
