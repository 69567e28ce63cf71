import type { Slide } from "@tuplescope/protocol";
import { ChoiceList, FormattedText, PredictionFeedback } from "../../lessons/step-components";
import { translateSlide } from "../room/slide";
import { VoteHistogram } from "../room/VoteHistogram";
import { watchTexts } from "./messages";
import { useRoom } from "./store";
import { useVote } from "./use-vote";

function Ballot({ slide: { step, choices, right } }: { slide: Slide }) {
  const { choiceIndex, isCounted, castVote } = useVote(step);
  return (
    <>
      <ChoiceList choices={choices} prediction={choiceIndex} correctIndex={right} onPredict={castVote} />
      <div aria-live="polite">
        {right === undefined ? (
          <p className="muted">{isCounted ? watchTexts.voteCounted() : watchTexts.voteHint()}</p>
        ) : (
          choiceIndex !== undefined && <PredictionFeedback isCorrect={choiceIndex === right} />
        )}
      </div>
    </>
  );
}

/** Shows the presenter's lesson step. Give it a key for each step, because it holds that step's vote. */
export function SlidePane({ slide: presenterSlide }: { slide: Slide }) {
  const slide = translateSlide(presenterSlide);
  const { type, title, text, choices, right, explanation } = slide;
  const voteCounts = useRoom(({ presenterState }) => presenterState.voteCounts);
  return (
    <aside className="lesson" aria-label={watchTexts.lesson()}>
      <h2>{title}</h2>
      <FormattedText text={text} />
      {type === "question" && <Ballot slide={slide} />}
      <div className="stack" aria-live="polite">
        {explanation && <FormattedText text={explanation} />}
      </div>
      {voteCounts?.some(Boolean) && <VoteHistogram choices={choices} voteCounts={voteCounts} correctIndex={right} />}
    </aside>
  );
}
