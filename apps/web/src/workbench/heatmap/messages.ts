import { defineTexts } from "@tuplescope/core";

/** An executor's caption, in three lengths. `capacity` is a formatted percentage. */
export const captionTexts = defineTexts("webExecutorCaption", {
  long: "{status, select, slow {} other {executor · }}worker {worker}{status, select, slow { · {factor, number}× slower} threads { · {count, number} at once} blocked { · held back} bottleneck { · bottleneck} busy { · {capacity} busy} other {}}",
  medium:
    "worker {worker}{status, select, slow { · {factor, number}× slower} threads { · {count, number} at once} blocked { · held back} bottleneck { · bottleneck} busy { · {capacity} busy} other {}}",
  short:
    "{status, select, slow {{factor, number}× slower} threads {{count, number} at once} blocked {held back} bottleneck {bottleneck} busy {w{worker} · {capacity}} other {worker {worker}}}",
  minimal:
    "{status, select, slow {{factor, number}×} blocked {held} bottleneck {full} busy {{capacity}} other {w{worker}}}",
});

export const heatmapTexts = defineTexts("webHeatmap", {
  worker: "worker {worker}",
  colorsRepeat: "… (colours repeat)",
  even: "even",
  skew: "busiest {skew}× mean",
  shortSkew: "{skew}× mean",
  skewDescription: "The busiest task's tuples over the mean",
});

export const legendTexts = defineTexts("webLegend", {
  label: "Heat",
  metric:
    "{mode, select, total {total tuples} minute {tuples in the last minute} rate {tuples a second} busy {busy share} other {queue fill}}",
  low: "{mode, select, busy {0%} queue {empty} other {idle}}",
  high: "{mode, select, busy {100%} queue {full} other {hot}}",
});

export const taskCellTexts = defineTexts("webTaskCell", {
  load: "Task #{id}: {load}",
  topKeys: "Top keys: {keys}",
  followed: "{count, number} with the followed key",
  idle: "idle",
  slow: "{factor, number}× slower",
  restarted: "Its worker restarted, and it lost its state.",
});

export const partitionTexts = defineTexts("webPartition", {
  tooltip: "Partition {partition}: lag {lag, number}",
  lag: "lag",
  chartTitle: "Lag: records waiting in the topic",
  summary: "{count, plural, one {# partition} other {# partitions}}",
  summaryWithLag: "{count, plural, one {# partition} other {# partitions}} · lag {lag}",
});
