package dev.tuplescope.probe;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Exact counters that never block. The executor's thread adds with plain writes, and other threads add atomically to a
 * second array. A reader may see a slightly old value.
 */
final class Counters {
    /** A cache line before and after the counters, so that two executors never write to the same one. */
    private static final int PADDING = 8;

    private final long[] executorCounts;
    private final AtomicLongArray asyncCounts;

    Counters(int size) {
        executorCounts = new long[size + 2 * PADDING];
        asyncCounts = new AtomicLongArray(size);
    }

    void add(int index, long amount, boolean isExecutorThread) {
        if (isExecutorThread) {
            executorCounts[PADDING + index] += amount;
        } else {
            asyncCounts.addAndGet(index, amount);
        }
    }

    long get(int index) {
        return executorCounts[PADDING + index] + asyncCounts.get(index);
    }

    long getAsync(int index) {
        return asyncCounts.get(index);
    }
}
