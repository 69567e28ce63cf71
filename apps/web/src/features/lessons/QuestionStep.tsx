import { formatMessage } from "@tuplescope/core";
import type { Question } from "@tuplescope/lessons/lessons";
import { isRunEquivalent } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { runQuestion, setPrediction } from "./lesson-controller";
import { lessonTexts as texts } from "./messages";
import { RunButton } from "./RunButton";
import { ChoiceList, FormattedText, PredictionFeedback } from "./step-components";
import type { ActiveStep } from "./store";
import { formatExplanation } from "./store";

export function QuestionStep({ question, activeStep }: { question: Question; activeStep: ActiveStep }) {
  const { initialDesign, prediction, answer, runError } = activeStep;
  const isDesignModified = useDesign((state) => !isRunEquivalent(initialDesign, state.design));
  const choices = question.choices.map(({ text }) => text);
  return (
    <>
      <div className="stack">
        <FormattedText text={question.text} />
      </div>
      <ChoiceList choices={choices} prediction={prediction} correctIndex={answer?.right} onPredict={setPrediction} />
      {!answer && (
        <RunButton
          label={isDesignModified ? texts.restoreAndRun() : texts.runQuestion()}
          disabled={prediction === undefined}
          onRun={runQuestion}
        />
      )}
      <div className="stack" aria-live="polite">
        {runError && <p className="callout">{formatMessage(runError)}</p>}
        {answer && prediction !== undefined && <PredictionFeedback isCorrect={prediction === answer.right} />}
        {answer && <FormattedText text={formatExplanation(answer)} />}
      </div>
    </>
  );
}
