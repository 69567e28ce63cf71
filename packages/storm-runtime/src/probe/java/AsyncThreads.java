package dev.tuplescope.probe;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;

/** The threads, other than its executor's, from which a task emits and acks. */
final class AsyncThreads {
    private static final int MAX_THREADS = 256;

    private static final class ThreadState {
        boolean hasAcked;
        long lastAckNs;
        long cpuNs;
    }

    private final Map<Long, ThreadState> statesByThreadId = new ConcurrentHashMap<>();
    private final LongAccumulator maxInProgress = new LongAccumulator(Math::max, 0);
    private final LongAdder serviceCount = new LongAdder();
    private final LongAdder serviceTotalUs = new LongAdder();

    void addCurrentThread() {
        getCurrentState();
    }

    private ThreadState getCurrentState() {
        Long threadId = Thread.currentThread().getId();
        ThreadState state = statesByThreadId.get(threadId);
        if (state == null) {
            state = new ThreadState();
            if (statesByThreadId.size() < MAX_THREADS) {
                statesByThreadId.put(threadId, state);
            }
        }
        return state;
    }

    /** A pool's thread serves one tuple at a time, so the time since its last ack excludes the wait in its queue. */
    void recordAck(long latencyMs, long inProgressCount) {
        maxInProgress.accumulate(inProgressCount);
        ThreadState state = getCurrentState();
        long nowNs = System.nanoTime();
        if (latencyMs >= 0) {
            long sinceLastAckUs = state.hasAcked ? (nowNs - state.lastAckNs) / 1000 : Long.MAX_VALUE;
            // Storm's latency is a difference of whole milliseconds, so it can be up to one too low.
            serviceTotalUs.add(sinceLastAckUs < (latencyMs + 1) * 1000 ? sinceLastAckUs : latencyMs * 1000);
            serviceCount.increment();
        }
        state.hasAcked = true;
        state.lastAckNs = nowNs;
    }

    /** Returns null if the task has used no other thread. */
    JsonObject serialize(long emitted, long acked) {
        if (statesByThreadId.isEmpty()) {
            return null;
        }
        statesByThreadId.forEach((id, state) -> state.cpuNs = Math.max(state.cpuNs, CpuTime.readThread(id)));
        return new JsonObject().with("emitted", emitted).with("acked", acked)
            .with("threadCount", Math.min(MAX_THREADS, statesByThreadId.size()))
            .with("threadCpuUs", statesByThreadId.values().stream().mapToLong(state -> state.cpuNs).sum() / 1000)
            .with("maxInProgress", maxInProgress.get())
            .with("service", new JsonObject().with("count", serviceCount.sum()).with("totalUs", serviceTotalUs.sum()));
    }
}
