import { X } from "lucide-react";
import type { KeyboardEvent } from "react";
import { followKey } from "../../state/run/controls";
import { useRun } from "../../state/run/store";
import { isCompositionKey } from "../../ui/platform/composition";
import { FollowingLabel } from "../../workbench/canvas/FollowingLabel";
import { followTexts as texts } from "../../workbench/canvas/messages";

function followTypedKey({ key, nativeEvent, currentTarget: { value } }: KeyboardEvent<HTMLInputElement>): void {
  if (key === "Enter" && value && !isCompositionKey(nativeEvent)) followKey([value]);
}

/** Shows the followed key or, in the same space, the input that sets one. */
export function FollowedKey() {
  const key = useRun((state) => state.followedKey);
  if (!key) {
    return (
      <input
        className="player-follow"
        aria-label={texts.input()}
        placeholder={texts.input()}
        onKeyDown={followTypedKey}
      />
    );
  }
  return (
    <FollowingLabel followedKey={key}>
      <button type="button" className="player-close" aria-label={texts.stop()} onClick={() => followKey(undefined)}>
        <X size={14} />
      </button>
    </FollowingLabel>
  );
}
