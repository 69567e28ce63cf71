package dev.tuplescope.probe;

/** A task's busy time, and estimates of its parts. The executor's thread adds, and the writer reads. */
final class TaskTime {
    private static final int BUSY_NS = 0;
    private static final int CPU_NS = 1;
    private static final int SAMPLED_OFF_CPU_NS = 2;
    private static final int SAMPLED_CORE_WAIT_NS = 3;

    private final Counters counters = new Counters(4);
    private long lastOffCpuNs;
    private long coreWaitNs;

    void addInterval(long busyNs) {
        counters.add(BUSY_NS, busyNs, true);
    }

    /** Adds the measurements of an interval that stands for {@code weight} intervals. */
    void addSample(long busyNs, long cpuNs, long sampledCoreWaitNs, int weight) {
        counters.add(CPU_NS, Math.max(0, cpuNs) * weight, true);
        counters.add(SAMPLED_OFF_CPU_NS, Math.max(0, busyNs - cpuNs) * weight, true);
        counters.add(SAMPLED_CORE_WAIT_NS, Math.max(0, sampledCoreWaitNs) * weight, true);
    }

    /** Returns the busy time, the CPU time and the time spent waiting for a core. None of them ever decreases. */
    long[] readTimesUs() {
        long busyNs = counters.get(BUSY_NS);
        long cpuNs = Math.min(busyNs, counters.get(CPU_NS));
        long offCpuNs = Math.max(lastOffCpuNs, busyNs - cpuNs);
        // Reading the CPU time makes preemption more likely, so samples give only the share of the time off the CPU.
        double share = (double) counters.get(SAMPLED_CORE_WAIT_NS) / Math.max(1, counters.get(SAMPLED_OFF_CPU_NS));
        coreWaitNs += (long) ((offCpuNs - lastOffCpuNs) * Math.min(1, share));
        lastOffCpuNs = offCpuNs;
        return new long[] {busyNs / 1000, cpuNs / 1000, coreWaitNs / 1000};
    }
}
