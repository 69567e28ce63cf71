import { floorMod } from "@tuplescope/core";
import { hashKeyText, type KeyText } from "@tuplescope/metrics";

/** OKLCH hues: blues, greens, purples and oranges. */
const FAMILY_HUES = [236, 150, 322, 58];
const HUE_STEP = 26;
/** OKLCH lightness and chroma. Both have a contrast of over 7:1 with `KEY_TEXT_COLOR`, in either theme. */
const SHADES = ["0.88 0.1", "0.78 0.15"];
const MARK_SHADES = ["0.72 0.15", "0.63 0.17"];

export const KEY_TEXT_COLOR = "#0f172a";

function formatColor(keyHash: number, shades: readonly string[]): string {
  const hue = FAMILY_HUES[floorMod(keyHash, 4)]! + (floorMod(keyHash, 3) - 1) * HUE_STEP;
  return `oklch(${shades[floorMod(keyHash, 8) >> 2]} ${hue})`;
}

/**
 * Returns the color of the key whose `hashKeyText` is `keyHash`. The 24 colors are the residues of the hash, so a fields
 * grouping never sends one color to two tasks if the task count divides 24, and consecutive keys never share one.
 */
export function getHashColor(keyHash: number): string {
  return formatColor(keyHash, SHADES);
}

export function getKeyColor(key: KeyText): string {
  return getHashColor(hashKeyText(key));
}

/** Returns a deeper shade of `getHashColor`, for a dot or a line, which is visible on both themes' backgrounds. */
export function getHashMarkColor(keyHash: number): string {
  return formatColor(keyHash, MARK_SHADES);
}
