package dev.tuplescope.probe;

import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Feeds an edge's {@link KeyTable} from any thread: every key at first and at low rates, and otherwise a random sample.
 * A sender never waits. If the table is in use, it queues the key for the thread that next holds the lock.
 */
final class KeySampler {
    /** The period is at most the tuple count over this, so a key with 1% of the tuples has a 2% standard error. */
    private static final long MIN_SAMPLE_COUNT = 1 << 18;
    private static final long MIN_SAMPLES_PER_SECOND = 10_000;
    private static final int MAX_PERIOD = 1 << 12;
    private static final int MAX_QUEUED_KEYS = 16_384;
    /** If a key takes this long to read, because its hashCode is slow, the period grows to fit the budget. */
    private static final long SLOW_READ_NS = 10_000;
    private static final long MIN_TIMED_READS = 16;
    private static final long READ_BUDGET_NS_PER_SECOND = 10_000_000;

    private final EdgeRecorder edge;
    private final WorkerRecorder worker;
    private final List<String> fields;
    private final int[] fieldIndexes;
    private final KeyTable table;
    private final ReentrantLock tableLock = new ReentrantLock();
    private final Queue<KeyOccurrence> queue = new ConcurrentLinkedQueue<>();
    private final AtomicInteger queueLength = new AtomicInteger();
    private final LongAdder skippedCount = new LongAdder();

    /** One tuple in this many is sampled. A power of two. */
    private volatile int period = 1;
    private final LongAdder recentSampleCount = new LongAdder();
    /** The minimum of several reads is not inflated by warm-up, garbage collection or preemption. */
    private final LongAccumulator minReadNs = new LongAccumulator(Math::min, Long.MAX_VALUE);
    private long tupleCount;
    private long lastAdjustmentNs = System.nanoTime();

    KeySampler(EdgeRecorder edge, List<String> fields, List<String> streamFields, WorkerRecorder worker) {
        this.edge = edge;
        this.worker = worker;
        this.fields = fields;
        fieldIndexes = fields.stream().mapToInt(streamFields::indexOf).toArray();
        table = new KeyTable(fields.size());
    }

    void sample(List<Object> values, List<Integer> targets) {
        int weight = period;
        if (weight == 1 || (ThreadLocalRandom.current().nextInt() & (weight - 1)) == 0) {
            record(values, targets, weight);
        }
    }

    private void record(List<Object> values, List<Integer> targets, int weight) {
        try {
            int[] edgeTargets = selectTargets(targets);
            if (edgeTargets.length > 0) {
                submit(readKey(values, weight, edgeTargets));
            }
        } catch (Throwable error) {
            skippedCount.add(weight);
            worker.errors.add(error);
        }
    }

    private int[] selectTargets(List<Integer> targets) {
        int[] selected = new int[targets.size()];
        int count = 0;
        for (int index = 0; index < selected.length; index++) {
            if (edge.hasTarget(targets.get(index))) {
                selected[count++] = targets.get(index);
            }
        }
        return count == selected.length ? selected : Arrays.copyOf(selected, count);
    }

    private KeyOccurrence readKey(List<Object> values, int weight, int[] targets) {
        recentSampleCount.increment();
        Object[] keyValues = new Object[fieldIndexes.length];
        boolean mayBeSlow = false;
        for (int index = 0; index < keyValues.length; index++) {
            Object value = values.get(fieldIndexes[index]);
            keyValues[index] = value;
            mayBeSlow |= !(value instanceof String || value instanceof Long || value instanceof Integer);
        }
        long startNs = mayBeSlow ? System.nanoTime() : 0;
        try {
            return new KeyOccurrence(keyValues, weight, targets);
        } finally {
            if (mayBeSlow) {
                minReadNs.accumulate(System.nanoTime() - startNs);
            }
        }
    }

    private void submit(KeyOccurrence key) {
        if (tableLock.tryLock()) {
            try {
                drainQueue();
                addToTable(key);
            } finally {
                tableLock.unlock();
            }
        } else if (queueLength.get() < MAX_QUEUED_KEYS) {
            key.describe();
            queue.add(key);
            queueLength.incrementAndGet();
        } else {
            skippedCount.add(key.weight);
        }
    }

    private void drainQueue() {
        for (int remaining = queueLength.get(); remaining > 0; remaining--) {
            queueLength.decrementAndGet();
            addToTable(queue.remove());
        }
    }

    private void addToTable(KeyOccurrence key) {
        KeyCount entry = table.add(key);
        if (entry != null && entry.description.needsToString && !worker.settings.isHashesOnly) {
            entry.description.needsToString = !worker.keyTexts.offer(() -> entry.description.applyToString(key.values));
        }
    }

    /** Called about once a second, by the writer thread. */
    void adjustPeriod() {
        long nowNs = System.nanoTime();
        double seconds = Math.max(1, (nowNs - lastAdjustmentNs) / 1e9);
        lastAdjustmentNs = nowNs;
        long sampleCount = recentSampleCount.sumThenReset();
        tupleCount += sampleCount * period;
        long readNs = tupleCount < MIN_TIMED_READS ? 0 : minReadNs.get();
        double tuplesPerSecond = sampleCount * period / seconds;
        double target = Math.min(tupleCount / MIN_SAMPLE_COUNT, tuplesPerSecond / MIN_SAMPLES_PER_SECOND);
        if (readNs > SLOW_READ_NS && readNs < Long.MAX_VALUE) {
            target = Math.max(target, tuplesPerSecond * readNs / READ_BUDGET_NS_PER_SECOND);
        } else if (sampleCount == 0) {
            target = period / 2;
        }
        period = Integer.highestOneBit((int) Math.max(1, Math.min(MAX_PERIOD, target)));
    }

    /** Called by the writer thread, which is the only one that waits for the lock. */
    JsonObject serialize() {
        KeyTable copy;
        tableLock.lock();
        try {
            drainQueue();
            copy = table.copy();
        } finally {
            tableLock.unlock();
        }
        return copy.serialize(worker.settings.isHashesOnly, skippedCount.sum()).with("fields", fields);
    }
}
