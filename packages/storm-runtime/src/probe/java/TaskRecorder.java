package dev.tuplescope.probe;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;

/** One task's counts. The record methods are the per-tuple path: they take no lock, and allocate only for keys. */
final class TaskRecorder {
    static final int ACKED = 0;
    static final int FAILED = 1;
    private static final int EXECUTED = 2;
    private static final int LATENCY_COUNT = 3;
    private static final int LATENCY_TOTAL_MS = 4;
    private static final int COUNTER_COUNT = 5;

    /** The names of the values of {@link #readSeries}. */
    static final String[] SERIES_NAMES = {"executed", "emitted", "acked", "failed", "busyUs", "cpuUs", "coreWaitUs"};

    final int id;
    final ExecutorRecorder executor;
    final TaskTime time = new TaskTime();
    private final WorkerRecorder worker;
    private final boolean isSpout;
    private final boolean isSystem;
    private final boolean hasAckers;
    /** False for a spout with a wait strategy of its own, which {@link Probe} cannot decorate. */
    private final boolean isTimed;
    private final Map<String, StreamRecorder> streams = new HashMap<>();
    private final Counters counters = new Counters(COUNTER_COUNT);
    private final AsyncThreads asyncThreads = new AsyncThreads();
    private volatile long minLatencyMs = Long.MAX_VALUE;

    TaskRecorder(TopologyContext context, WorkerRecorder worker) {
        this.worker = worker;
        id = context.getThisTaskId();
        executor = ExecutorRecorder.addTask(context);
        String component = context.getThisComponentId();
        StormTopology topology = context.getRawTopology();
        isSpout = topology.get_spouts().containsKey(component);
        isSystem = Utils.isSystemId(component);
        hasAckers = !context.getComponentTasks("__acker").isEmpty();
        isTimed = !isSpout || !TopologyGraph.readConfig(context.getComponentCommon(component))
            .containsKey(Config.TOPOLOGY_SPOUT_WAIT_STRATEGY);
        if (!isSystem) {
            for (String stream : TopologyGraph.listUserStreams(context.getComponentCommon(component))) {
                streams.put(stream.intern(), new StreamRecorder(id, worker.getEdges(context, stream)));
            }
        }
    }

    void recordEmit(String streamId, List<Object> values, Collection<Integer> targets) {
        StreamRecorder stream = streams.get(streamId);
        if (stream == null) {
            return;
        }
        worker.markFirstTuple();
        boolean isExecutorThread = executor.isCurrentThread();
        if (!isExecutorThread) {
            asyncThreads.addCurrentThread();
        } else if (isSpout) {
            executor.clock.countTuple(this);
        }
        stream.record(values, (List<Integer>) targets, isExecutorThread);
    }

    void recordExecute(Tuple input) {
        executor.bindCurrentThread();
        if (isSystem || !isSystemStream(input)) {
            counters.add(EXECUTED, 1, true);
        }
        executor.clock.countTuple(this);
    }

    /**
     * Counts an ack or a fail.
     *
     * @param counter {@link #ACKED} or {@link #FAILED}
     * @param input null for a spout
     * @param latencyMs negative if Storm did not sample the tuple
     */
    void recordOutcome(int counter, Tuple input, long latencyMs) {
        if (isSystem || input != null && isSystemStream(input)) {
            return;
        }
        boolean isExecutorThread = executor.isCurrentThread();
        if (!isExecutorThread) {
            asyncThreads.recordAck(latencyMs, counters.get(EXECUTED) - counters.get(ACKED) - counters.get(FAILED));
        } else if (isSpout && hasAckers) {
            executor.clock.countTuple(this);
        }
        counters.add(counter, 1, isExecutorThread);
        if (latencyMs >= 0 && hasAckers) {
            counters.add(LATENCY_COUNT, 1, isExecutorThread);
            counters.add(LATENCY_TOTAL_MS, latencyMs, isExecutorThread);
            if (latencyMs < minLatencyMs) {
                minLatencyMs = latencyMs;
            }
        }
    }

    private static boolean isSystemStream(Tuple input) {
        String stream = input.getSourceStreamId();
        return stream.length() > 1 && stream.charAt(0) == '_' && stream.charAt(1) == '_';
    }

    /** Returns the cumulative values that {@link #SERIES_NAMES} names. */
    long[] readSeries() {
        long emitted = streams.values().stream().mapToLong(StreamRecorder::getEmitted).sum();
        long[] timesUs = isTimed ? time.readTimesUs() : new long[3];
        return new long[] {
            counters.get(EXECUTED), emitted, counters.get(ACKED), counters.get(FAILED), timesUs[0], timesUs[1], timesUs[2]};
    }

    /** Takes the counts from {@code series}, a result of {@link #readSeries}, so that they agree with the history. */
    JsonObject serialize(long[] series) {
        JsonObject task = new JsonObject().with("id", id);
        for (int index = 0; index < SERIES_NAMES.length; index++) {
            task.put(SERIES_NAMES[index], series[index]);
        }
        if (!isTimed) {
            task.with("busyUs", null).with("cpuUs", null).with("coreWaitUs", null);
        }
        JsonObject emitted = new JsonObject();
        streams.forEach((name, stream) -> emitted.put(name, stream.getEmitted()));
        long latencyCount = counters.get(LATENCY_COUNT);
        long totalMs = counters.get(LATENCY_TOTAL_MS);
        long asyncEmitted = streams.values().stream().mapToLong(StreamRecorder::getAsyncEmitted).sum();
        return task.with("emitted", emitted)
            .with("latency", new JsonObject()
                .with("count", latencyCount).with("totalMs", totalMs).with("minMs", Math.min(totalMs, minLatencyMs)))
            .with("async", asyncThreads.serialize(asyncEmitted, counters.getAsync(ACKED) + counters.getAsync(FAILED)));
    }
}
