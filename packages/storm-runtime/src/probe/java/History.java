package dev.tuplescope.probe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The tasks' counts over time, in bounded memory: every recent point, and ever fewer of the older ones. */
final class History {
    private static final int RECENT_POINT_COUNT = 64;
    private static final int MAX_OLD_POINT_COUNT = 128;

    static final class Point {
        final long timeMs;
        /** For each task, the result of {@link TaskRecorder#readSeries}. */
        final long[][] series;

        Point(long timeMs, long[][] series) {
            this.timeMs = timeMs;
            this.series = series;
        }
    }

    private final Deque<Point> recentPoints = new ArrayDeque<>();
    private final List<Point> oldPoints = new ArrayList<>();
    /** The first point in each period of this length is kept, so every worker keeps the same seconds. */
    private long oldPeriodMs = 1000;

    void add(Point point) {
        if (!recentPoints.isEmpty() && point.timeMs <= recentPoints.getLast().timeMs) {
            return;
        }
        recentPoints.addLast(point);
        if (recentPoints.size() > RECENT_POINT_COUNT) {
            addOldPoint(recentPoints.removeFirst());
        }
        while (oldPoints.size() >= MAX_OLD_POINT_COUNT) {
            oldPeriodMs *= 2;
            List<Point> candidates = new ArrayList<>(oldPoints);
            oldPoints.clear();
            candidates.forEach(this::addOldPoint);
        }
    }

    private void addOldPoint(Point point) {
        if (oldPoints.isEmpty() || point.timeMs / oldPeriodMs > oldPoints.get(oldPoints.size() - 1).timeMs / oldPeriodMs) {
            oldPoints.add(point);
        }
    }

    JsonObject serialize(int[] taskIds, Point current) {
        List<Point> points = new ArrayList<>(oldPoints);
        points.addAll(recentPoints);
        points.removeIf(point -> point.timeMs >= current.timeMs);
        points.add(current);
        List<Object> taskSeries = new ArrayList<>();
        for (int taskIndex = 0; taskIndex < taskIds.length; taskIndex++) {
            JsonObject task = new JsonObject().with("id", taskIds[taskIndex]);
            for (int seriesIndex = 0; seriesIndex < TaskRecorder.SERIES_NAMES.length; seriesIndex++) {
                task.put(TaskRecorder.SERIES_NAMES[seriesIndex], computeIncrements(points, taskIndex, seriesIndex));
            }
            taskSeries.add(task);
        }
        return new JsonObject()
            .with("timesAtMs", points.stream().mapToLong(point -> point.timeMs).toArray()).with("tasks", taskSeries);
    }

    private static long[] computeIncrements(List<Point> points, int taskIndex, int seriesIndex) {
        long[] values = points.stream().mapToLong(point -> point.series[taskIndex][seriesIndex]).toArray();
        for (int index = values.length - 1; index > 0; index--) {
            values[index] -= values[index - 1];
        }
        return values;
    }
}
