import { Check, X } from "lucide-react";
import { useId } from "react";
import { lessonTexts as texts } from "./messages";
import "./lessons.css";

/** Renders one paragraph per line of `text`, with `code` and **bold**. Never interprets HTML or links. */
export function FormattedText({ text }: { text: string }) {
  const renderSegment = (segment: string, index: number) => {
    if (index % 2 === 0) return segment;
    return segment.startsWith("`") ? (
      <code key={index}>{segment.slice(1, -1)}</code>
    ) : (
      <b key={index}>{segment.slice(2, -2)}</b>
    );
  };
  return text.split(/\n+/).map((line, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the index is a paragraph's only identity
    <p key={index}>{line.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map(renderSegment)}</p>
  ));
}

interface ChoiceListProps {
  choices: string[];
  prediction: number | undefined;
  /** Index of the correct choice. Set after the run has ended, which disables the choices. */
  correctIndex: number | undefined;
  onPredict(choice: number): void;
}

export function StatusIcon({ passed, label }: { passed: boolean; label: string }) {
  const Icon = passed ? Check : X;
  return <Icon className="lesson-status-icon" data-met={passed} size="1.15em" role="img" aria-label={label} />;
}

export function ChoiceList({ choices, prediction, correctIndex, onPredict }: ChoiceListProps) {
  const name = useId();
  const isAnswered = correctIndex !== undefined;
  return (
    <fieldset className="lesson-choices" aria-label={texts.prediction()} disabled={isAnswered}>
      {choices.map((text, index) => (
        <label
          // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a choice
          key={index}
          data-outcome={index === correctIndex ? "right" : isAnswered && index === prediction ? "wrong" : undefined}
        >
          <input type="radio" name={name} checked={index === prediction} onChange={() => onPredict(index)} />
          <FormattedText text={text} />
          {isAnswered && (index === correctIndex || index === prediction) && (
            <StatusIcon
              passed={index === correctIndex}
              label={index === correctIndex ? texts.correctChoice() : texts.guessedChoice()}
            />
          )}
        </label>
      ))}
    </fieldset>
  );
}

export function PredictionFeedback({ isCorrect }: { isCorrect: boolean }) {
  return (
    <p className="lesson-result" data-met={isCorrect}>
      {isCorrect ? texts.correctGuess() : texts.wrongGuess()}
    </p>
  );
}
