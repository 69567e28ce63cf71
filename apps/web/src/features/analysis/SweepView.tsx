import { NativeSelect } from "@mantine/core";
import {
  applySweepPoint,
  describeAssumptions,
  describeSweep,
  getObservedLoad,
  getSweepAssumption,
  listSweepGroupings,
  needsSweepMerge,
  readSweep,
  SWEEP_LIMITS,
  type SweepResult,
} from "@tuplescope/analysis";
import { GROUPINGS, GROUPINGS_BY_ROLE } from "@tuplescope/components";
import type { Message } from "@tuplescope/core";
import { CodedError, formatCount, formatDecimal, formatMessage, getErrorMessage, sumValues } from "@tuplescope/core";
import { describeTermination } from "@tuplescope/metrics";
import { type Design, getTaskCount, type ResolvedEdge } from "@tuplescope/topology";
import { useEffect, useMemo, useState } from "react";
import { Chart, SERIES_COLORS } from "../../ui/Chart";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { formatSentences } from "../../ui/format";
import { NumberField } from "../../ui/forms/NumberField";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { analysisFeatureMessages } from "./messages";
import { runTrial } from "./run-trial";
import { SweepAdoption, type SweepCandidate } from "./SweepAdoption";
import { sweepTexts as texts } from "./texts/messages";

/** The groupings whose skew has a floor, which the chart draws as a dashed line. */
const KEYED_GROUPINGS = [GROUPINGS_BY_ROLE.keyColocating, GROUPINGS_BY_ROLE.keySplitting] as const;
const SWEEP_GROUPINGS = [...KEYED_GROUPINGS, GROUPINGS_BY_ROLE.scripted] as const;
type SweepGrouping = (typeof SWEEP_GROUPINGS)[number];
const getColor = (grouping: SweepGrouping) => SERIES_COLORS[SWEEP_GROUPINGS.indexOf(grouping)]!;
const SWEEP_COLORS = [...SWEEP_GROUPINGS, ...KEYED_GROUPINGS].map(getColor);
const RANGE_OPTIONS = [16, 32, 64, SWEEP_LIMITS.maxTasks].map((taskCount) => ({
  value: String(taskCount),
  label: texts.rangeOption({ count: taskCount }),
}));

interface Props {
  design: Design;
  edge: ResolvedEdge;
  tuples: number | undefined;
}

function useSweep({ design, edge: { index, to }, tuples }: Props) {
  const [state, setState] = useState<{ tupleCount: number; sweep?: SweepResult; error?: Message }>({ tupleCount: 0 });
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    const setSweepResult = (sweep: SweepResult) => setState({ tupleCount: sweep.tupleCount, sweep });
    let failure: Message | undefined;
    runTrial(
      design,
      { tuples, sweep: index },
      {
        signal,
        onSnapshot({ edges, termination }) {
          if (termination?.reason === "failed") failure = describeTermination(termination);
          setState({ tupleCount: sumValues(to!.inputs.map((input) => edges[input.index]!.transferred)) });
        },
        readResult: (query) =>
          failure ? Promise.reject(new CodedError(failure)) : readSweep(() => query({ type: "sweep" }), setSweepResult),
      },
    ).then(setSweepResult, (error) => signal.aborted || setState({ tupleCount: 0, error: getErrorMessage(error) }));
    return () => abortController.abort();
  }, [design, index, to, tuples]);
  return state;
}

export function SweepView(props: Props) {
  const { design, edge } = props;
  const { tupleCount, sweep, error } = useSweep(props);
  const [maxTaskCount, setMaxTaskCount] = useState<number>(SWEEP_LIMITS.maxTasks);
  const [taskCount, setTaskCount] = useState(Math.min(SWEEP_LIMITS.maxTasks, getTaskCount(edge.to!.source)));
  const [candidate, setCandidate] = useState<SweepCandidate & { taskCount: number }>();
  if (candidate && candidate.taskCount !== taskCount) setCandidate(undefined);
  const assumptionWarning = useMemo(
    () => describeAssumptions([getSweepAssumption(design, edge.index)]),
    [design, edge],
  );
  if (error) {
    return <ErrorCallout message={error} />;
  }

  const observedLoad = getObservedLoad(edge.to!.source);
  const points = sweep?.points ?? [];
  const taskCounts = Array.from({ length: maxTaskCount }, (_, index) => index + 1);
  const createSeries = (metric: "skew" | "minSkew") => (grouping: SweepGrouping) =>
    taskCounts.map((_, index) => points[index]?.[grouping]?.[metric] ?? null);
  const series = [...SWEEP_GROUPINGS.map(createSeries("skew")), ...KEYED_GROUPINGS.map(createSeries("minSkew"))];
  const renderRow = (grouping: SweepGrouping) => {
    const point = points[taskCount - 1]?.[grouping];
    const merge = needsSweepMerge(edge, grouping);
    const params = { grouping: GROUPINGS[grouping].inlineLabel, merge: String(merge), count: taskCount };
    return (
      <tr key={grouping}>
        <th scope="row">
          <span className="swatch" style={{ background: getColor(grouping) }} />{" "}
          {formatMessage(GROUPINGS[grouping].label)}
        </th>
        <td>
          <b>{point ? `${formatDecimal(point.skew, 2)}×` : "–"}</b>
          {GROUPINGS[grouping].colocatesKeys && sweep?.outlierTaskCounts.includes(taskCount) && (
            <span className="skew-outlier"> {texts.outlier()}</span>
          )}
        </td>
        <td>{point ? `${formatDecimal(point.minSkew, 2)}×` : "–"}</td>
        <td>{point ? formatCount(point.excessLoad) : "–"}</td>
        <td>{point?.idleTaskCount ?? "–"}</td>
        <td>
          <SubmitButton
            variant="default"
            onClick={() =>
              setCandidate({
                taskCount,
                design: applySweepPoint(design, edge.index, grouping, taskCount),
                successMessage: analysisFeatureMessages.sweepPointApplied(params),
              })
            }
          >
            {formatMessage(analysisFeatureMessages.sweepPointLabel(params))}
          </SubmitButton>
        </td>
      </tr>
    );
  };

  return (
    <div className="stack sweep" aria-busy={!sweep?.done}>
      {assumptionWarning && (
        <p className="callout" data-severity="warning">
          {formatMessage(assumptionWarning)}{" "}
        </p>
      )}
      <p className="sweep-summary">
        {sweep ? formatSentences(...describeSweep(sweep)) : texts.reading({ count: tupleCount })}
      </p>
      <Chart
        title={texts.chartTitle()}
        data={[taskCounts, ...series]}
        colors={SWEEP_COLORS}
        firstDashedIndex={SWEEP_GROUPINGS.length}
        height={300}
        marker={{
          x: Math.min(taskCount, maxTaskCount),
          onMove: (x) => setTaskCount(Math.min(maxTaskCount, Math.max(1, Math.round(x)))),
        }}
      />
      <div className="row sweep-point">
        <div className="stack">
          <NumberField
            isRequired
            label={texts.tasks()}
            min={1}
            max={SWEEP_LIMITS.maxTasks}
            value={taskCount}
            onChange={(value) => value && setTaskCount(value)}
          />
          <NativeSelect
            label={texts.range()}
            data={RANGE_OPTIONS}
            value={maxTaskCount}
            onChange={(event) => setMaxTaskCount(Number(event.target.value))}
          />
        </div>
        <table className="table numeric">
          <thead>
            <tr>
              {[
                texts.onTasks({ count: taskCount }),
                texts.skew(),
                texts.minSkew(),
                texts.excessLoad(),
                texts.idleTasks(),
              ].map((label) => (
                <th key={label} scope="col">
                  {label}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {listSweepGroupings(edge).map(renderRow)}
            {observedLoad && (
              <tr>
                <th scope="row">{texts.observed({ count: observedLoad.taskCount })}</th>
                <td>{formatDecimal(observedLoad.skew, 2)}×</td>
                <td>–</td>
                <td>–</td>
                <td>{observedLoad.idleTaskCount}</td>
                <td />
              </tr>
            )}
          </tbody>
        </table>
      </div>
      {candidate && (
        <SweepAdoption design={design} candidate={candidate} boltId={edge.source.to} tuples={props.tuples} />
      )}
    </div>
  );
}
