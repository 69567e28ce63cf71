import { Button } from "@mantine/core";
import { type Ceiling, type Plan, tabulatePlan } from "@tuplescope/analysis/plan";
import { formatMessage } from "@tuplescope/core";
import type { Fix } from "@tuplescope/topology";
import { CopyableLink } from "../../ui/CopyableLink";
import { applyDesignChange } from "../analysis/apply-design-change";
import { RateCharts } from "./RateCharts";
import { plannerFeatureMessages, plannerTexts as texts } from "./texts/messages";
import type { PlanState } from "./use-plan";

interface Props extends PlanState {
  plan: Plan;
  onTryFix(fix: Fix): void;
}

function CeilingCallout({ ceiling, onTryFix }: { ceiling: Ceiling } & Pick<Props, "onTryFix">) {
  return (
    <div className="callout" data-severity="warning" role="alert">
      <b>{formatMessage(ceiling.message)}</b>
      <span>{texts.remedies()}</span>
      <ul className="planner-list">
        {ceiling.remedies.map(({ message, fix }) => (
          <li key={message.code}>
            {formatMessage(message)}{" "}
            {fix && (
              <Button
                variant="default"
                size="compact-xs"
                aria-label={texts.tryRemedyLabel({ remedy: message })}
                onClick={() => onTryFix(fix)}
              >
                {texts.tryRemedy()}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function PlanView({ plan, curves, isDone, onTryFix }: Props) {
  const { title, settings, header, rows } = tabulatePlan(plan);
  const hasPassedRun = plan.isFeasible || plan.ceiling;
  return (
    <>
      {plan.ceiling && <CeilingCallout ceiling={plan.ceiling} onTryFix={onTryFix} />}
      <h3 className="planner-title">{formatMessage(title)}</h3>
      <div className="planner-columns">
        <div className="planner-table">
          <table className="table numeric">
            <thead>
              <tr>
                {header.map((label) => (
                  <th key={label.code} scope="col">
                    {formatMessage(label)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([id, ...cells]) => (
                <tr key={id}>
                  <th scope="row">{id}</th>
                  {cells.map((cell, column) => (
                    <td key={header[column]!.code}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <div className="stack">
          <dl className="planner-settings">
            {settings.map(({ label, value }) => (
              <div key={label.code}>
                <dt className="muted">{formatMessage(label)}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p role="status" {...(!hasPassedRun && { className: "callout", "data-severity": "error" })}>
            {formatMessage(plan.verification)}
          </p>
          <p>{formatMessage(plan.deployment)}</p>
          {plan.rebalanceCommand && (
            <CopyableLink link={plan.rebalanceCommand} label={texts.command()} copyLabel={texts.copy()} />
          )}
        </div>
      </div>
      <ul className="planner-list muted" aria-label={texts.notes()}>
        {plan.notes.map((note) => (
          <li key={note.code}>{formatMessage(note)}</li>
        ))}
      </ul>
      <RateCharts curves={curves} isDone={isDone} />
      <div className="dialog-footer planner-footer">
        <Button onClick={() => applyDesignChange(() => plan.design, plannerFeatureMessages.applied())}>
          {texts.useThis()}
        </Button>
      </div>
    </>
  );
}
