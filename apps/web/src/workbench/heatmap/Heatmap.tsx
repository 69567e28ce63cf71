import { getTaskPartitions } from "@tuplescope/components/topic";
import { formatPercent, sumValues } from "@tuplescope/core";
import { getTaskLoads } from "@tuplescope/metrics";
import { type ComponentAssignment, computeGridGeometry, type ExecutorAssignment } from "@tuplescope/topology";
import type { CSSProperties } from "react";
import type { HeatMode } from "../../state/view/store";
import { computeHeatValues, type MetricsSample, WORKER_COLOR_COUNT } from "./heat-scale";
import { captionTexts, heatmapTexts } from "./messages";
import { PartitionList } from "./PartitionList";
import { computeLagScale } from "./partition-lags";
import { TaskCell } from "./TaskCell";

/** Returns the count from which a cell that is `widthEm` wide needs compact notation. */
const getCompactThreshold = (widthEm: number) =>
  widthEm > 10 ? 10_000_000 : widthEm > 8 ? 100_000 : widthEm > 4.5 ? 10_000 : 1000;
/** The mean tuple count per task below which a task with no tuples is not yet marked idle. */
const MIN_MEAN_LOAD_FOR_IDLE = 3;

/** The width that each of the longer executor captions needs, in multiples of its font size. */
const CAPTION_WIDTHS_EM = { long: 16, medium: 10.5, short: 6 };
const CAPTION_LENGTHS = ["long", "medium", "short"] as const;
const DEFAULT_FONT_SIZE = 11;

interface Props {
  componentAssignment: ComponentAssignment;
  isSpout: boolean;
  sample: MetricsSample | undefined;
  mode: HeatMode;
  queueSize: number;
  hasEnded: boolean;
  /** The number of tuples with the followed key, per task. */
  followedCounts?: readonly number[] | undefined;
  isWorkerRestarted?: (worker: number) => boolean;
  selectedTask?: number | undefined;
  /** The value that maps to the highest heat level, for heatmaps that share a scale. */
  scaleMax?: number | undefined;
  /** The size of the smallest text in pixels, which determines how much text fits. */
  fontSize?: number | undefined;
}

/** A cell for each task, grouped by executor. */
export function Heatmap(props: Props) {
  const { componentAssignment, isSpout, sample, mode, queueSize, hasEnded, followedCounts, selectedTask, scaleMax } =
    props;
  const { density, cellsPerRow, executorsPerRow, width, cellHeight, partitionLayout } =
    computeGridGeometry(componentAssignment);
  const { fontSize = DEFAULT_FONT_SIZE, isWorkerRestarted } = props;
  const counts = sample?.counts;
  const { taskCount, partitionCount } = componentAssignment;
  const lagScale = counts?.topic ? computeLagScale(counts.topic) : 1;
  const heatValues =
    sample &&
    computeHeatValues(mode, sample, {
      componentAssignment,
      isSpout,
      queueSize,
      compactThreshold: getCompactThreshold(width / executorsPerRow / cellsPerRow / fontSize),
      scaleMax,
    });
  const loads = counts && getTaskLoads(counts, isSpout);
  const canDetectIdle = !!loads && (hasEnded || sumValues(loads) >= MIN_MEAN_LOAD_FOR_IDLE * loads.length);
  const executorWidthEm = width / executorsPerRow / fontSize;
  const captionLength = CAPTION_LENGTHS.find((length) => executorWidthEm >= CAPTION_WIDTHS_EM[length]) ?? "minimal";

  const renderExecutor = ({ firstTask, lastTask, worker }: ExecutorAssignment, executorIndex: number) => {
    const taskIndexes = Array.from(
      { length: lastTask - firstTask + 1 },
      (_, offset) => firstTask - componentAssignment.firstTask + offset,
    );
    const pressure = counts?.backpressure[executorIndex];
    const capacity = counts?.executorCapacities[executorIndex];
    const inProgressCount = counts?.inProgress?.[executorIndex];
    const factor = Math.max(...taskIndexes.map((index) => counts?.slowdownFactors?.[index] ?? 1));
    const loadStatus = inProgressCount ? "threads" : capacity === undefined ? "none" : "busy";
    const captionParams = {
      worker,
      status: factor > 1 ? "slow" : (pressure ?? loadStatus),
      factor,
      count: inProgressCount ?? 0,
      capacity: formatPercent(capacity ?? 0),
    };
    return (
      <div
        key={firstTask}
        className="executor"
        data-pressure={pressure}
        data-slow={factor > 1 || undefined}
        data-worker={worker % WORKER_COLOR_COUNT}
        title={captionTexts.long(captionParams)}
      >
        {density !== "dense" && <span className="executor-label">{captionTexts[captionLength](captionParams)}</span>}
        <div className="cells" style={{ gridTemplateColumns: `repeat(${cellsPerRow}, minmax(0, 1fr))` }}>
          {taskIndexes.map((index) => (
            <TaskCell
              key={index}
              id={componentAssignment.firstTask + index}
              level={heatValues?.[index]?.level ?? 0}
              text={heatValues?.[index]?.text ?? ""}
              idle={canDetectIdle && loads[index] === 0 && !counts.topKeys[index]?.length}
              topKeysJson={JSON.stringify(counts?.topKeys[index] ?? [])}
              followedCount={followedCounts?.[index] ?? 0}
              slowdownFactor={counts?.slowdownFactors?.[index] ?? 1}
              restarted={!!isWorkerRestarted?.(worker)}
              selected={selectedTask === componentAssignment.firstTask + index}
              showKeys={density !== "dense" && !isSpout}
            >
              {partitionCount && (
                <PartitionList
                  partitions={getTaskPartitions(index, taskCount, partitionCount)}
                  lags={counts?.topic?.lags}
                  lagScale={lagScale}
                  layout={partitionLayout}
                />
              )}
            </TaskCell>
          ))}
        </div>
      </div>
    );
  };

  const workers = [...new Set(componentAssignment.executors.map(({ worker }) => worker))].sort((a, b) => a - b);
  return (
    <div
      className="heatmap"
      data-density={density}
      style={{ width, "--cell-height": `${cellHeight}px` } as CSSProperties}
    >
      <div className="executors" style={{ gridTemplateColumns: `repeat(${executorsPerRow}, minmax(0, 1fr))` }}>
        {componentAssignment.executors.map(renderExecutor)}
      </div>
      {density === "dense" && (
        <div className="worker-legend">
          {workers.slice(0, WORKER_COLOR_COUNT).map((worker) => (
            <span key={worker} data-worker={worker % WORKER_COLOR_COUNT}>
              {heatmapTexts.worker({ worker })}
            </span>
          ))}
          {workers.length > WORKER_COLOR_COUNT && heatmapTexts.colorsRepeat()}
        </div>
      )}
    </div>
  );
}
