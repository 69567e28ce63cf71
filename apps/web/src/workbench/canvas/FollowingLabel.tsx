import type { KeyText } from "@tuplescope/metrics";
import type { ReactNode } from "react";
import { useRun } from "../../state/run/store";
import { KeyChip } from "../../ui/keys/KeyChip";
import { formatRichText } from "../../ui/rich-text";
import { followTexts as texts } from "./messages";

/** Returns true if there is a run, and no edge has carried the followed key. */
export const useHasNoMatches = () =>
  useRun(({ frame }) => frame?.snapshot.edges.every(({ followed }) => !followed?.some(Boolean)));

/** Names the followed key. `children` is the button that stops following, if there is one. */
export function FollowingLabel({ followedKey, children }: { followedKey: KeyText; children: ReactNode }) {
  const key = (
    <b className="mono">
      <KeyChip keyText={followedKey} />
    </b>
  );
  return (
    <div className="following">
      <span className="clipped">{formatRichText(texts.following, { key })}</span>
      {useHasNoMatches() && <span className="muted">{texts.noMatches()}</span>}
      {children}
    </div>
  );
}
