import type { KeyText } from "@tuplescope/metrics";
import { memo, type ReactNode } from "react";
import { followKey } from "../../state/run/controls";
import { formatKeyLabel } from "../../ui/format";
import { KeyChip } from "../../ui/keys/KeyChip";
import { taskCellTexts as texts } from "./messages";

/** A key of this length fits any cell. Only longer keys are clipped, because clipping slows rendering during a pan. */
const MAX_UNCLIPPED_KEY_LENGTH = 5;

interface Props {
  id: number;
  level: number;
  text: string;
  idle: boolean;
  /** Serialized as JSON, so that an unchanged list compares equal and `memo` skips the render. */
  topKeysJson: string;
  followedCount: number;
  restarted: boolean;
  slowdownFactor: number;
  selected: boolean;
  showKeys: boolean;
  children?: ReactNode;
}

/** The key buttons are not in the tab order: the inspector and the matrix give keyboard access to the same data. */
export const TaskCell = memo(
  ({
    id,
    level,
    text,
    idle,
    topKeysJson,
    followedCount,
    restarted,
    slowdownFactor,
    selected,
    showKeys,
    children,
  }: Props) => {
    const topKeys: KeyText[] = JSON.parse(topKeysJson);
    const tooltipLines = [
      texts.load({ id, load: idle ? texts.idle() : text }),
      topKeys.length > 0 && texts.topKeys({ keys: topKeys.map(formatKeyLabel).join(" · ") }),
      followedCount > 0 && texts.followed({ count: followedCount }),
      restarted && texts.restarted(),
      slowdownFactor > 1 && texts.slow({ factor: slowdownFactor }),
    ];
    return (
      <div
        className="cell"
        data-task={id}
        data-heat={level}
        data-idle={idle || undefined}
        data-slow={slowdownFactor > 1 || undefined}
        data-followed={followedCount > 0 || undefined}
        data-selected={selected || undefined}
        title={tooltipLines.filter(Boolean).join("\n")}
      >
        <span className="cell-id">
          #{id}
          {restarted && "↻"}
        </span>
        <b className="cell-count">{idle ? texts.idle() : text}</b>
        {children}
        {showKeys && (
          <span className="cell-keys">
            {topKeys.map((key) => (
              <button
                key={JSON.stringify(key)}
                type="button"
                tabIndex={-1}
                className={formatKeyLabel(key).length > MAX_UNCLIPPED_KEY_LENGTH ? "nodrag clipped" : "nodrag"}
                onClick={() => followKey(key)}
              >
                <KeyChip keyText={key} />
              </button>
            ))}
          </span>
        )}
      </div>
    );
  },
);
