import { Button, Progress } from "@mantine/core";
import { DEFAULT_HEADROOM, MAX_HEADROOM } from "@tuplescope/analysis/plan";
import { formatMessage } from "@tuplescope/core";
import { applyPatch, describeProblem, type Fix, LIMITS } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { useDesign } from "../../state/design/store";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { NumberField } from "../../ui/forms/NumberField";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { analysisFeatureMessages } from "../analysis/messages";
import { PlanView } from "./PlanView";
import { plannerTexts as texts } from "./texts/messages";
import { type PlanJob, usePlan } from "./use-plan";
import "@mantine/core/styles/Progress.layer.css";
import "./planner.css";

/** The rate that is proposed for a spout without one. */
const INITIAL_RATE = 1000;

function Planner() {
  const [{ design, topology }] = useState(useDesign.getState);
  // The plan describes the design at the time the dialog opened, and another tab can modify the design.
  useEffect(() => useDesign.subscribe((state) => state.design !== design && closeDialog()), [design]);
  const [form, setForm] = useState(() => ({
    rates: new Map(
      [...topology.components.values()]
        .filter(({ definition }) => definition?.kind === "spout")
        .map(({ id, source }) => [id, source.rate ?? INITIAL_RATE]),
    ),
    headroomPercent: 100 * DEFAULT_HEADROOM,
    workerCores: design.workerCores,
  }));
  const [fixes, setFixes] = useState<Fix[]>([]);
  const [job, setJob] = useState<PlanJob>();
  const state = usePlan(job);

  // An answer to other values would be taken for an answer to these.
  const updateForm = (patch: Partial<typeof form>) => {
    setForm((previous) => ({ ...previous, ...patch }));
    setJob(undefined);
  };
  const startJob = (nextFixes: Fix[]) => {
    const { rates, headroomPercent, workerCores } = form;
    setFixes(nextFixes);
    setJob({
      currentDesign: design,
      design: nextFixes.reduce((result, { apply }) => apply(result), applyPatch(design, { workerCores })),
      request: { rates, headroom: headroomPercent / 100 },
    });
  };
  const isPlanning = !!job && !state.plan && !state.isDone;
  const progressText = state.progress ? formatMessage(state.progress.message) : texts.measuring();

  return (
    <div className="stack planner">
      <div className="planner-form" data-form>
        {[...form.rates].map(([id, rate], index) => (
          <NumberField
            isRequired
            allowDecimal
            key={id}
            data-autofocus={index === 0 || undefined}
            label={texts.rate({ id })}
            value={rate}
            min={0.001}
            max={1e9}
            onChange={(value) => updateForm({ rates: new Map(form.rates).set(id, value!) })}
          />
        ))}
        <NumberField
          isRequired
          label={texts.headroom()}
          value={form.headroomPercent}
          min={0}
          max={100 * MAX_HEADROOM}
          onChange={(value) => updateForm({ headroomPercent: value! })}
        />
        <NumberField
          allowDecimal
          label={texts.workerCores()}
          placeholder={texts.workerCoresPlaceholder()}
          value={form.workerCores}
          min={0.1}
          max={LIMITS.workerCores}
          onChange={(workerCores) => updateForm({ workerCores })}
        />
        <SubmitButton variant={state.plan ? "default" : "filled"} onClick={() => startJob(fixes)}>
          {texts.plan()}
        </SubmitButton>
      </div>
      {!job && <p className="muted">{texts.introduction()}</p>}
      {fixes.length > 0 && (
        <div className="row planner-changes">
          <span>{texts.includedChanges({ changes: fixes.map(({ label }) => label) })}</span>
          <Button variant="default" onClick={() => startJob([])}>
            {texts.discardChanges()}
          </Button>
        </div>
      )}
      {isPlanning && (
        <div className="row">
          <div className="stack tight planner-progress">
            <span role="status">{progressText}</span>
            <Progress aria-label={progressText} value={100 * (state.progress?.fraction ?? 0)} />
          </div>
          <Button variant="default" onClick={() => setJob(undefined)}>
            {texts.cancel()}
          </Button>
        </div>
      )}
      {state.error && <ErrorCallout message={state.error} />}
      {state.plan && <PlanView {...state} plan={state.plan} onTryFix={(fix) => startJob([...fixes, fix])} />}
    </div>
  );
}

export default function PlanDialog() {
  const [{ design, problems }] = useState(useDesign.getState);
  const error = problems.find(({ severity }) => severity === "error");
  return (
    <Dialog title={texts.title()} size={960} yOffset="2dvh" xOffset="1vw">
      {error ? (
        <ErrorCallout message={analysisFeatureMessages.notRunnable({ cause: describeProblem(error, design) })} />
      ) : (
        <Planner />
      )}
    </Dialog>
  );
}
