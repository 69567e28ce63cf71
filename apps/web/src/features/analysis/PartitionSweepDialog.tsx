import { describeAssumptions, describePartitionSweep, type PartitionSweepResult } from "@tuplescope/analysis";
import { CodedError, formatDecimal, formatMessage, getErrorMessage, type Message } from "@tuplescope/core";
import { describeTermination } from "@tuplescope/metrics";
import { type Design, updateComponent } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { useDesign } from "../../state/design/store";
import { Chart, SERIES_COLORS } from "../../ui/Chart";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { formatSentences } from "../../ui/format";
import { NumberField } from "../../ui/forms/NumberField";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { partitionSweepMessages, partitionSweepTexts as texts } from "./partition-sweep/messages";
import { runTrial } from "./run-trial";
import { SweepAdoption, type SweepCandidate } from "./SweepAdoption";
import "./analysis.css";

const COLORS = [SERIES_COLORS[0]!, SERIES_COLORS[1]!];

function usePartitionSweep(design: Design, spoutId: string) {
  const [state, setState] = useState<{ sweep?: PartitionSweepResult | null; error?: Message }>({});
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    let failure: Message | undefined;
    runTrial(
      design,
      {},
      {
        signal,
        onSnapshot({ termination }) {
          if (termination?.reason === "failed") failure = describeTermination(termination);
        },
        readResult: (query) =>
          failure ? Promise.reject(new CodedError(failure)) : query({ type: "partitionSweep", component: spoutId }),
      },
    ).then(
      (sweep) => setState({ sweep }),
      (error) => signal.aborted || setState({ error: getErrorMessage(error) }),
    );
    return () => abortController.abort();
  }, [design, spoutId]);
  return state;
}

function PartitionChooser({
  design,
  sweep: { spoutId: id, points, executorCount },
}: {
  design: Design;
  sweep: PartitionSweepResult;
}) {
  const topic = design.components.find((component) => component.id === id)!.topic!;
  const [count, setCount] = useState(topic.partitions);
  const [candidate, setCandidate] = useState<SweepCandidate>();
  const point = points[count - 1]!;
  function changeCount(value: number | undefined) {
    if (value === undefined) return;
    setCount(Math.min(points.length, Math.max(1, Math.round(value))));
    setCandidate(undefined);
  }
  const proposeCount = () =>
    setCandidate({
      design: updateComponent(design, id, { topic: { ...topic, partitions: count } }),
      successMessage: partitionSweepMessages.applied({ id, count }),
    });
  // Far fewer partitions than executors give a skew that would flatten the rest of the chart.
  const chartedPoints = points.slice(Math.min(count, topic.partitions, Math.ceil(executorCount / 2)) - 1);
  const getSeries = (name: "partitionCount" | "skew" | "equalPartitionsSkew") =>
    chartedPoints.map((item) => item[name]);

  return (
    <>
      <Chart
        title={texts.chartTitle()}
        data={[getSeries("partitionCount"), getSeries("skew"), getSeries("equalPartitionsSkew")]}
        colors={COLORS}
        firstDashedIndex={1}
        height={300}
        marker={{ x: count, onMove: changeCount }}
      />
      <div className="row sweep-point">
        <div className="stack">
          <NumberField
            isRequired
            label={texts.partitions()}
            min={1}
            max={points.length}
            value={count}
            onChange={changeCount}
          />
        </div>
        <table className="table numeric">
          <thead>
            <tr>
              <th scope="col">{texts.skew()}</th>
              <th scope="col">{texts.equalPartitionsSkew()}</th>
              <th scope="col">{texts.idleTasks()}</th>
              <td />
            </tr>
          </thead>
          <tbody>
            <tr>
              <td>
                <b>{formatDecimal(point.skew, 2)}×</b>
              </td>
              <td>{formatDecimal(point.equalPartitionsSkew, 2)}×</td>
              <td>{point.idleTaskCount}</td>
              <td>
                <SubmitButton variant="default" disabled={count === topic.partitions} onClick={proposeCount}>
                  {texts.apply({ count })}
                </SubmitButton>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      {candidate && <SweepAdoption design={design} candidate={candidate} boltId={id} tuples={undefined} />}
    </>
  );
}

export default function PartitionSweepDialog({ spoutId }: { spoutId: string }) {
  const [{ design }] = useState(useDesign.getState);
  // The metrics describe the design at the time the dialog opened, and another tab can modify the design.
  useEffect(() => useDesign.subscribe((state) => state.design !== design && closeDialog()), [design]);
  const { sweep, error } = usePartitionSweep(design, spoutId);
  const assumptionWarning = sweep && describeAssumptions([sweep.assumption]);
  return (
    <Dialog title={texts.title({ id: spoutId })} size={1000} className="compare">
      <div className="stack sweep" aria-busy={!sweep && !error}>
        {assumptionWarning && (
          <p className="callout" data-severity="warning">
            {formatMessage(assumptionWarning)}
          </p>
        )}
        {error ? (
          <ErrorCallout message={error} />
        ) : (
          <p className="sweep-summary">{sweep ? formatSentences(...describePartitionSweep(sweep)) : texts.reading()}</p>
        )}
        {!!sweep?.points.length && <PartitionChooser design={design} sweep={sweep} />}
      </div>
    </Dialog>
  );
}
