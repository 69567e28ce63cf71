import "./key-chip.css";
import type { KeyText } from "@tuplescope/metrics";
import type { ReactNode } from "react";
import { formatKeyLabel } from "../format";
import { getKeyColor, KEY_TEXT_COLOR } from "./key-color";

/** Shows `children`, or else the key's label, on the color of the key. */
export function KeyChip({ keyText, children }: { keyText: KeyText; children?: ReactNode }) {
  return (
    <span className="key-chip" style={{ color: KEY_TEXT_COLOR, background: getKeyColor(keyText) }}>
      {children ?? formatKeyLabel(keyText)}
    </span>
  );
}
