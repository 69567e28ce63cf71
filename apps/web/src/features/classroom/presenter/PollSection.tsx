import { isSameStep, type PollResults, type Slide } from "@tuplescope/protocol";
import { useState } from "react";
import { useLesson } from "../../lessons/store";
import { createSlide } from "../room/slide";
import { VoteHistogram } from "../room/VoteHistogram";
import { pollTexts } from "./messages";
import { useClassroom } from "./store";

interface Props {
  slide: Slide;
  results: PollResults;
  studentCount: number;
}

/** In large type, a long question or explanation pushes the histogram out of the pane. */
const scrollIntoPane = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "nearest" });

/** Hides the distribution until the run ends or the presenter asks for it, because the class can see this screen. */
function QuestionPoll({ slide: { choices, right }, results: { answerCount, voteCounts }, studentCount }: Props) {
  const [isShownEarly, setShownEarly] = useState(false);
  const histogram = (
    <div ref={scrollIntoPane}>
      <VoteHistogram choices={choices} voteCounts={voteCounts} correctIndex={right} />
    </div>
  );
  if (right !== undefined) return answerCount > 0 ? histogram : <p className="muted">{pollTexts.noVotes()}</p>;
  return (
    <>
      <div className="poll-status">
        <b role="status">{pollTexts.voted({ answerCount, studentCount })}</b>
        <button type="button" className="link" onClick={() => setShownEarly(!isShownEarly)}>
          {isShownEarly ? pollTexts.hideVotes() : pollTexts.showVotes()}
        </button>
        <span className="muted">{pollTexts.revealHint()}</span>
      </div>
      {isShownEarly && histogram}
    </>
  );
}

function ChallengePoll({ results: { answerCount }, studentCount }: Props) {
  const isPracticeAllowed = useClassroom((state) => state.room?.practice.allowed);
  return (
    <div className="poll-status">
      <b role="status">{pollTexts.solved({ answerCount, studentCount })}</b>
      {!isPracticeAllowed && <span className="muted">{pollTexts.practiceNotAllowed()}</span>}
    </div>
  );
}

/** Shows the class's answers to the presenter's lesson step. */
export default function PollSection() {
  const activeStep = useLesson((state) => state.activeStep);
  const room = useClassroom((state) => state.room);
  const slide = activeStep && createSlide(activeStep);
  if (!slide || !room?.poll || !isSameStep(slide.step, room.poll.step)) return null;
  const Poll = slide.type === "question" ? QuestionPoll : ChallengePoll;
  // A student who has answered may have left the room since.
  return <Poll slide={slide} results={room.poll} studentCount={Math.max(room.watchers, room.poll.answerCount)} />;
}
