package dev.tuplescope.probe;

import java.util.concurrent.ThreadLocalRandom;

/**
 * Divides one thread's time among its tasks. A hook is called only after a tuple, so an interval runs from the previous
 * tuple, or from the end of a wait, to the next. Fast tuples share an interval, and CPU times are read for a sample of
 * intervals, so that reading the clocks costs little. Only its own thread uses an instance.
 */
final class ExecutorClock {
    private static final ThreadLocal<ExecutorClock> CURRENT = ThreadLocal.withInitial(ExecutorClock::new);

    private static final long FAST_TUPLE_NS = 20_000;
    /** After this many fast tuples in a row, an interval covers {@code FAST_STRIDE} tuples. */
    private static final int MIN_FAST_STREAK = 64;
    private static final int FAST_STRIDE = 64;

    /** One interval is sampled for about this much work, and always after {@code MAX_SAMPLE_GAP_NS}. */
    private static final long WORK_PER_SAMPLE_NS = 4_000_000;
    private static final long MAX_SAMPLE_GAP_NS = 20_000_000;
    private static final int MAX_SAMPLE_PERIOD = 128;

    private TaskRecorder task;
    private boolean hasWorkSinceWait;
    private int stride = 1;
    private int remainingTuples = 1;
    private int fastStreak;
    private boolean isStarted;
    private long startNs;

    /** The inverse of the probability with which this interval was sampled, or 0 if it was not. */
    private int sampleWeight;
    private long meanIntervalNs = WORK_PER_SAMPLE_NS;
    private long lastSampleNs;
    private long startCpuNs;
    private long startCoreWaitNs;
    private final CoreWaitTime coreWait = new CoreWaitTime();

    static ExecutorClock getCurrent() {
        return CURRENT.get();
    }

    /** Called when {@code currentTask} has handled a tuple. */
    void countTuple(TaskRecorder currentTask) {
        if (task != currentTask) {
            task = currentTask;
        }
        hasWorkSinceWait = true;
        if (--remainingTuples == 0) {
            long nowNs = endInterval();
            adaptSampling(nowNs - startNs);
            startInterval(nowNs);
        }
    }

    /** Called before a wait. Polling between two waits is not work. */
    void pause() {
        if (hasWorkSinceWait) {
            hasWorkSinceWait = false;
            endInterval();
        }
    }

    void resume() {
        startInterval(System.nanoTime());
    }

    private long endInterval() {
        long cpuNs = sampleWeight == 0 ? 0 : CpuTime.readCurrentThread() - startCpuNs;
        long coreWaitNs = sampleWeight == 0 ? 0 : coreWait.read() - startCoreWaitNs;
        long nowNs = System.nanoTime();
        if (isStarted) {
            task.time.addInterval(nowNs - startNs);
        }
        if (sampleWeight > 0) {
            task.time.addSample(nowNs - startNs, cpuNs, coreWaitNs, sampleWeight);
        }
        return nowNs;
    }

    private void adaptSampling(long intervalNs) {
        meanIntervalNs += (Math.min(intervalNs, WORK_PER_SAMPLE_NS) - meanIntervalNs) / 16;
        fastStreak = intervalNs < FAST_TUPLE_NS * stride ? Math.min(MIN_FAST_STREAK, fastStreak + 1) : 0;
        stride = fastStreak == MIN_FAST_STREAK ? FAST_STRIDE : 1;
    }

    private void startInterval(long nowNs) {
        isStarted = true;
        startNs = nowNs;
        remainingTuples = stride;
        if (task == null) {
            return;
        }
        int period = nowNs - lastSampleNs > MAX_SAMPLE_GAP_NS
            ? 1 : (int) Math.min(MAX_SAMPLE_PERIOD, WORK_PER_SAMPLE_NS / Math.max(1, meanIntervalNs));
        sampleWeight = ThreadLocalRandom.current().nextInt(period) == 0 ? period : 0;
        if (sampleWeight > 0) {
            lastSampleNs = nowNs;
            startCoreWaitNs = coreWait.read();
            startCpuNs = CpuTime.readCurrentThread();
        }
    }
}
