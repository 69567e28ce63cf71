import { Button } from "@mantine/core";
import { findDefinition } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { type Challenge, findRuleViolation } from "@tuplescope/lessons/lessons";
import { isRunEquivalent } from "@tuplescope/topology";
import { useState } from "react";
import { useDesign } from "../../state/design/store";
import { startOrResumeRun } from "../../state/run/controls";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { addComponentToDesign } from "../../workbench/editing/actions";
import { getContentBounds } from "../../workbench/viewport/viewport";
import { startOver } from "./attempts";
import { runSolution } from "./lesson-controller";
import { lessonTexts as texts } from "./messages";
import { RunButton } from "./RunButton";
import { FormattedText, StatusIcon } from "./step-components";
import { type ActiveStep, isSolvedByStudent } from "./store";

/** Adds a component below the existing ones, because the canvas is narrow beside the lesson pane. */
function addComponentBelow(type: string): void {
  const { x, y, width, height } = getContentBounds();
  addComponentToDesign(findDefinition(type)!, { x: Math.round(x + width / 2), y: Math.round(y + height + 40) });
}

function ChallengeHelp({ challenge: { hint, solution } }: { challenge: Challenge }) {
  const [isHintVisible, setHintVisible] = useState(false);
  const canShowHint = hint && !isHintVisible;
  return (
    <>
      {hint && isHintVisible && (
        <div className="callout" role="status">
          <FormattedText text={hint} />
        </div>
      )}
      {(canShowHint || solution) && (
        <button
          type="button"
          className="link start"
          onClick={() => (canShowHint ? setHintVisible(true) : runAndReportErrors(() => runSolution(solution!)))}
        >
          {canShowHint ? texts.showHint() : texts.showSolution()}
        </button>
      )}
    </>
  );
}

export function ChallengeStep({ challenge, activeStep }: { challenge: Challenge; activeStep: ActiveStep }) {
  const { initialDesign, challengeResult, runError, isSolutionShown } = activeStep;
  const design = useDesign((state) => state.design);
  const ruleViolation = findRuleViolation(challenge.allow, initialDesign, design);
  return (
    <>
      <FormattedText text={challenge.text} />
      <ul className="lesson-goals" aria-label={texts.goals()}>
        {challenge.goals.map(({ text }, goalIndex) => {
          const goal = challengeResult?.goals[goalIndex];
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a goal
            <li key={goalIndex}>
              <FormattedText text={text} />
              {goal && <b>{goal.value}</b>}
              {goal && <StatusIcon passed={goal.met} label={goal.met ? texts.goalMet() : texts.goalNotMet()} />}
            </li>
          );
        })}
      </ul>
      <div className="stack" aria-live="polite">
        {ruleViolation && (
          <p className="callout" data-severity="warning">
            {formatMessage(ruleViolation)}
          </p>
        )}
        {runError && !ruleViolation && <p className="callout">{formatMessage(runError)}</p>}
        {challengeResult && !ruleViolation && (
          <p className="lesson-result" data-met={isSolvedByStudent(activeStep)}>
            {!challengeResult.isSolved ? texts.notSolved() : isSolutionShown ? texts.solutionShown() : texts.solved()}
          </p>
        )}
        {challengeResult?.explanation && <FormattedText text={challengeResult.explanation} />}
      </div>
      {!challengeResult?.isSolved && (
        <div className="chips">
          <RunButton label={texts.runChallenge()} disabled={!!ruleViolation} onRun={startOrResumeRun} />
          {[...new Set(challenge.allow.add)].map((type) => (
            <Button key={type} variant="default" onClick={() => addComponentBelow(type)}>
              {texts.addComponent({ label: findDefinition(type)!.label })}
            </Button>
          ))}
        </div>
      )}
      {!challengeResult?.isSolved && <ChallengeHelp challenge={challenge} />}
      {!isRunEquivalent(initialDesign, design) && (
        <button type="button" className="link start" onClick={startOver}>
          {texts.startOver()}
        </button>
      )}
    </>
  );
}
