import { type FeedTuple, hashKeyText, type KeyText, truncateFeedKey } from "@tuplescope/metrics";
import { formatKeyLabel, isSameKey } from "../../../../ui/format";
import { getHashColor, getHashMarkColor, KEY_TEXT_COLOR } from "../../../../ui/keys/key-color";
import type { Painter, Pill } from "./painter";

const MAX_LABEL_LENGTH = 12;
const OUTLINE_COLOR = "#0f172a66";

/** The appearance of one tuple. */
export interface Chip extends Pill {
  width: number;
  isFollowed: boolean;
  dotColor: string;
}

export function formatTupleLabel({ key }: FeedTuple): string {
  const label = formatKeyLabel(key);
  if (label.length <= MAX_LABEL_LENGTH) return label;
  const codePoints = [...label];
  return codePoints.length <= MAX_LABEL_LENGTH
    ? label
    : `${codePoints
        .slice(0, MAX_LABEL_LENGTH - 1)
        .join("")
        .trimEnd()}…`;
}

/** Creates each tuple's chip once for each font size, theme and followed key. */
export class ChipCache {
  private chips = new WeakMap<FeedTuple, Chip>();
  private style: { painter: Painter; followedKey: KeyText | undefined } | undefined;

  /** Call it before the `getChip` calls of each frame. */
  setStyle(painter: Painter, followedKey: KeyText | undefined): void {
    const { style } = this;
    const isSamePainter = style?.painter.fontSize === painter.fontSize && style.painter.theme === painter.theme;
    if (!isSamePainter || String(style.followedKey) !== String(followedKey)) this.chips = new WeakMap();
    this.style = { painter, followedKey };
  }

  getChip(tuple: FeedTuple, isReplay = false): Chip {
    return this.chips.getOrInsertComputed(tuple, () => {
      const { painter, followedKey } = this.style!;
      const isFollowed =
        !!followedKey &&
        isSameKey(tuple.key, truncateFeedKey(followedKey)) &&
        tuple.keyHash === hashKeyText(followedKey);
      const content = { text: formatTupleLabel(tuple), icon: isReplay ? ("replayed" as const) : undefined };
      return {
        ...content,
        width: painter.measurePill(content),
        isFollowed,
        fill: getHashColor(tuple.keyHash),
        dotColor: getHashMarkColor(tuple.keyHash),
        color: KEY_TEXT_COLOR,
        outline: isFollowed ? painter.theme.text : OUTLINE_COLOR,
        outlineWidth: isFollowed ? 2 : 1,
      };
    });
  }
}
