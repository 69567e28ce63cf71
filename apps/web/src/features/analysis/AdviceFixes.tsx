import { Button } from "@mantine/core";
import { type Advice, METRIC_ROWS, type VerifiedFix } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { useState } from "react";
import { applyDesignChange } from "./apply-design-change";
import { MetricValue } from "./MetricValue";
import { analysisFeatureMessages } from "./messages";
import { adviceTexts as texts } from "./texts/messages";
import { useFixVerification } from "./use-fix-verification";

/** Shows all metrics of the trials that verified `fix`. */
function FixMeasurement({ fix, boltId }: { fix: VerifiedFix; boltId: string }) {
  const bottleneckId = fix.outcomeAfter.throughput?.bottleneckId;
  return (
    <div className="measurement">
      <dl className="value-list">
        {METRIC_ROWS.map((row) => (
          <div key={row.id} title={formatMessage(row.description)}>
            <dt>{formatMessage(row.shortLabel)}</dt>
            <dd>
              <MetricValue row={row} metrics={fix.outcomeBefore} compact />→{" "}
              <MetricValue row={row} metrics={fix.outcomeAfter} compact />
            </dd>
          </div>
        ))}
      </dl>
      <div className="stack tight">
        <p>{formatMessage(fix.resultsExplanation)}</p>
        {bottleneckId && bottleneckId !== boltId && <p>{texts.bottleneck({ id: bottleneckId })}</p>}
      </div>
    </div>
  );
}

function FixOffer({ fix, boltId, disabled }: { fix: VerifiedFix; boltId: string; disabled: boolean }) {
  const [isExpanded, setIsExpanded] = useState(false);
  const applyFix = () => applyDesignChange(fix.apply, analysisFeatureMessages.fixApplied({ fix: fix.label }));
  return (
    <div className="stack tight">
      <div className="row advice-fix">
        <Button variant="default" disabled={disabled} onClick={applyFix}>
          {formatMessage(fix.label)}
        </Button>
        <button
          type="button"
          className="link"
          aria-label={texts.measureFix({ fix: fix.label })}
          aria-expanded={isExpanded}
          onClick={() => setIsExpanded(!isExpanded)}
        >
          {texts.measure()}
        </button>
      </div>
      <p className="muted hint">{formatMessage(fix.measurement)}</p>
      {isExpanded && <FixMeasurement fix={fix} boltId={boltId} />}
    </div>
  );
}

/** Runs the candidate fixes of `advice`, and offers those that pass. */
export function AdviceFixes({ advice }: { advice: Advice }) {
  const { verification, isPending, retry } = useFixVerification(advice);
  const rejection = verification?.rejection;
  if (!verification || (isPending && rejection?.isTrialError)) {
    return (
      <p className="muted hint" aria-busy>
        {texts.tryingFixes()}
      </p>
    );
  }
  if (rejection) {
    return (
      <p className="muted hint">
        {formatMessage(rejection.reason)}{" "}
        {rejection.isTrialError && (
          <button type="button" className="link" onClick={retry}>
            {texts.retry()}
          </button>
        )}
      </p>
    );
  }
  return verification.fixes.map((fix, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: A fix stays expanded when a later revision changes its counts.
    <FixOffer key={index} fix={fix} boltId={advice.component} disabled={isPending} />
  ));
}
