package dev.tuplescope.probe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A key's occurrences since it entered a {@link KeyTable}. */
final class KeyCount {
    private static final int MAX_TASKS = 64;

    final KeyDescription description;
    /** The most occurrences that the key can have had before it entered the table. */
    final long maxMissedCount;
    long count;
    long sampleCount;
    /** The variance of {@code count} that sampling causes. */
    double variance;
    private Integer otherHash;
    /** Pairs of a task id and its count. */
    private long[] taskCounts = new long[0];

    KeyCount(KeyDescription description, long maxMissedCount) {
        this.description = description;
        this.maxMissedCount = maxMissedCount;
    }

    void add(KeyOccurrence key) {
        count += key.weight;
        sampleCount++;
        variance += (double) key.weight * (key.weight - 1);
        if (key.hash != description.hash && otherHash == null) {
            otherHash = key.hash;
        }
        for (int task : key.targets) {
            addToTask(task, key.weight);
        }
    }

    private void addToTask(int task, int weight) {
        int index = 0;
        while (index < taskCounts.length && taskCounts[index] != task) {
            index += 2;
        }
        if (index == 2 * MAX_TASKS) {
            return;
        }
        if (index == taskCounts.length) {
            taskCounts = Arrays.copyOf(taskCounts, index + 2);
            taskCounts[index] = task;
        }
        taskCounts[index + 1] += weight;
    }

    long getUpperBound() {
        return count + maxMissedCount;
    }

    KeyCount copy() {
        KeyCount copy = new KeyCount(description, maxMissedCount);
        copy.count = count;
        copy.sampleCount = sampleCount;
        copy.variance = variance;
        copy.otherHash = otherHash;
        copy.taskCounts = taskCounts.clone();
        return copy;
    }

    /** Multiplies the counts by {@code scale}. */
    JsonObject serialize(boolean isHashesOnly, double scale, long maxError) {
        List<long[]> tasks = new ArrayList<>();
        for (int index = 0; index < taskCounts.length; index += 2) {
            tasks.add(new long[] {taskCounts[index], (long) (taskCounts[index + 1] * scale)});
        }
        return description.serialize(isHashesOnly).with("otherHash", otherHash)
            .with("count", (long) (count * scale)).with("maxError", maxError).with("tasks", tasks);
    }
}
