import type { KeyText } from "@tuplescope/metrics";
import { Fragment, useEffect, useState } from "react";
import { useDesign } from "../../../state/design/store";
import { followKey, queryRun } from "../../../state/run/controls";
import { useRun } from "../../../state/run/store";
import { formatKeyLabel } from "../../../ui/format";
import { formatRichText } from "../../../ui/rich-text";
import { followHintTexts as texts } from "./messages";
import { findKeyHint } from "./similar-keys";

const KEYS_PER_EDGE = 200;
const MAX_QUERIED_EDGE_COUNT = 16;

/** Returns the busiest keys of the run, those of keyed groupings first. They refresh whenever the tuple count doubles. */
function useObservedKeys(): KeyText[] {
  const edges = useDesign((state) => state.topology.edges);
  const refreshKey = useRun(({ runId, frame }) => {
    const { handledCount = 0, status } = frame?.snapshot ?? {};
    return runId && `${runId} ${status} ${Math.floor(Math.log2(handledCount))}`;
  });
  const [keys, setKeys] = useState<KeyText[]>([]);
  useEffect(() => {
    if (!refreshKey) return;
    let isActive = true;
    const queries = edges
      .toSorted((a, b) => Number(b.groupingDefinition.keyed) - Number(a.groupingDefinition.keyed))
      .slice(0, MAX_QUERIED_EDGE_COUNT)
      .map(({ index }) => queryRun({ type: "keys", edge: index, limit: KEYS_PER_EDGE }));
    // Errors are ignored here, because `RunBanner` reports a lost run.
    Promise.all(queries).then(
      (results) => isActive && setKeys(results.flatMap((result) => result?.rows.map(({ key }) => key) ?? [])),
      () => {},
    );
    return () => {
      isActive = false;
    };
  }, [edges, refreshKey]);
  return keys;
}

/** Says why no tuple has `followedKey`, and offers the similar keys that the run has seen. */
export default function FollowHint({ followedKey }: { followedKey: KeyText }) {
  const hint = findKeyHint(followedKey, useObservedKeys());
  if (!hint) return null;
  const buttons = hint.suggestions.map((key, index) => (
    <Fragment key={JSON.stringify(key)}>
      {index > 0 && " · "}
      <button type="button" className="link mono" onClick={() => followKey(key)}>
        {formatKeyLabel(key)}
      </button>
    </Fragment>
  ));
  return (
    <p className="follow-hint" role="status">
      {texts[hint.cause]()} {buttons.length > 0 && formatRichText(texts.suggestion, { keys: <span>{buttons}</span> })}
    </p>
  );
}
