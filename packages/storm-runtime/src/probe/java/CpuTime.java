package dev.tuplescope.probe;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** CPU times in nanoseconds. Each is negative where the JVM does not measure it. */
final class CpuTime {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final boolean IS_SUPPORTED = THREADS.isThreadCpuTimeSupported();

    private CpuTime() {}

    static long readCurrentThread() {
        return IS_SUPPORTED ? THREADS.getCurrentThreadCpuTime() : -1;
    }

    /** Also negative once the thread has ended. */
    static long readThread(long threadId) {
        return IS_SUPPORTED ? THREADS.getThreadCpuTime(threadId) : -1;
    }

    static long readProcess() {
        Object system = ManagementFactory.getOperatingSystemMXBean();
        return system instanceof com.sun.management.OperatingSystemMXBean
            ? ((com.sun.management.OperatingSystemMXBean) system).getProcessCpuTime() : -1;
    }
}
