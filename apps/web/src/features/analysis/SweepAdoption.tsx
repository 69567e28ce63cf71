import { Button } from "@mantine/core";
import { assessChange } from "@tuplescope/analysis";
import { formatMessage, type Message } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { useEffect, useEffectEvent, useRef } from "react";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { applyDesignChange } from "./apply-design-change";
import { analysisFeatureMessages } from "./messages";
import { sweepTexts as texts } from "./texts/messages";
import { useTrials } from "./use-trials";

export interface SweepCandidate {
  design: Design;
  successMessage: Message;
}

interface Props {
  design: Design;
  candidate: SweepCandidate;
  boltId: string;
  tuples: number | undefined;
}

/** Runs `design` and `candidate`, and adopts the candidate if it preserves or corrects the results. */
export function SweepAdoption({ design, candidate, boltId, tuples }: Props) {
  const [baseline, changed] = useTrials([design, candidate.design], boltId, tuples);
  const assessment = baseline!.outcome && changed!.outcome && assessChange(baseline!.outcome, changed!.outcome);
  // Without a declared key, only the user knows whether a stand-in's class tolerates another grouping.
  const hasDeclaredKey = !!changed!.outcome?.results.find(({ component }) => component === boltId)?.declaredStateKey;
  const standInEffect = hasDeclaredKey ? "preserved" : "unknown";
  const effect = assessment?.effect === "preservedExceptStandIns" ? standInEffect : assessment?.effect;
  const statusRef = useRef<HTMLDivElement>(null);

  function adoptCandidate() {
    const { successMessage: change } = candidate;
    applyDesignChange(
      () => candidate.design,
      assessment?.effect === "corrected"
        ? analysisFeatureMessages.sweepPointCorrected({ change, explanation: assessment.explanation })
        : change,
    );
  }
  const onAssessed = useEffectEvent(adoptCandidate);
  useEffect(() => {
    if (effect === "preserved" || effect === "corrected") onAssessed();
    else statusRef.current?.scrollIntoView({ block: "nearest" });
  }, [effect]);

  const error = baseline!.error ?? changed!.error;
  const renderStatus = () => {
    if (error) return <ErrorCallout message={error} />;
    if (assessment?.effect === "changed")
      return (
        <ErrorCallout message={analysisFeatureMessages.sweepPointRefused({ explanation: assessment.explanation })} />
      );
    if (!assessment || effect !== "unknown") return <p className="muted">{texts.checking()}</p>;
    return (
      <div className="callout stack tight" data-severity="warning">
        <p>{formatMessage(analysisFeatureMessages.sweepPointUnchecked({ explanation: assessment.explanation }))}</p>
        <div className="row">
          <Button variant="default" onClick={adoptCandidate}>
            {texts.applyUnchecked()}
          </Button>
        </div>
      </div>
    );
  };
  return (
    <div ref={statusRef} aria-live="polite">
      {renderStatus()}
    </div>
  );
}
