import { formatCount } from "@tuplescope/core";
import { FormattedText, StatusIcon } from "../../lessons/step-components";
import { histogramTexts } from "./messages";
import "./vote-histogram.css";

interface Props {
  choices: string[];
  voteCounts: number[];
  /** The choice that matches the run. Undefined before the run has ended. */
  correctIndex: number | undefined;
}

/** Shows each choice's share of the votes as a bar behind its text. */
export function VoteHistogram({ choices, voteCounts, correctIndex }: Props) {
  const totalCount = voteCounts.reduce((sum, count) => sum + count, 0);
  return (
    <figure className="vote-histogram">
      <figcaption className="caption">{histogramTexts.caption({ count: totalCount })}</figcaption>
      <ul>
        {voteCounts.map((count, choiceIndex) => (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a choice
            key={choiceIndex}
            data-correct={choiceIndex === correctIndex || undefined}
            style={{ backgroundSize: `${(100 * count) / (totalCount || 1)}% 100%` }}
          >
            <FormattedText text={choices[choiceIndex] ?? ""} />
            {choiceIndex === correctIndex && <StatusIcon passed label={histogramTexts.whatHappened()} />}
            <b>{formatCount(count)}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}
