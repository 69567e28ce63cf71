package dev.tuplescope.probe;

import static java.util.stream.Collectors.toList;

import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.storm.generated.Grouping;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.Utils;

/** One start of one worker. A daemon thread reads its tasks' counts and does all the I/O. */
final class WorkerRecorder {
    private static final int FORMAT_VERSION = 1;
    private static final long HISTORY_PERIOD_MS = 1000;
    /** How long a worker's shutdown waits for the last write. */
    private static final long CLOSE_TIMEOUT_MS = 1000;

    /** A LocalCluster has several workers in one JVM. The tasks of a worker share one config object. */
    private static final Map<Object, WorkerRecorder> RECORDERS_BY_CONF = new IdentityHashMap<>();

    final ErrorLog errors = new ErrorLog();
    final ProbeSettings settings;
    final KeyTextThread keyTexts = new KeyTextThread();

    private final String id = Long.toHexString(ThreadLocalRandom.current().nextLong() | Long.MIN_VALUE);
    private final long startedAtMs = System.currentTimeMillis();
    private final long startedAtNs = System.nanoTime();
    private final String host = getHostName();
    private final int port;
    private final JsonObject topology;
    private final RecordingFile file;
    private final History history = new History();
    private final List<TaskRecorder> tasks = new ArrayList<>();
    private final Map<List<String>, List<EdgeRecorder>> edgesByStream = new LinkedHashMap<>();
    private final int taskCount;
    private final AtomicInteger closedTaskCount = new AtomicInteger();
    private final CountDownLatch closeSignal = new CountDownLatch(1);
    private final Thread writerThread = new Thread(this::writeUntilClosed, "tuplescope-probe-writer");
    private int preparedTaskCount;
    private volatile boolean isRunning;
    private volatile long firstTupleAtMs;

    private WorkerRecorder(Map<String, Object> conf, TopologyContext context) {
        settings = new ProbeSettings(conf, context);
        port = context.getThisWorkerPort();
        topology = TopologyGraph.serialize(conf, context);
        file = new RecordingFile(settings.directory, context.getStormId() + "-" + host + "-" + port, id);
        taskCount = (int) context.getThisWorkerTasks().stream().filter(task -> task >= 0).count();
        // Loads the management classes here, rather than within a tuple.
        CpuTime.readCurrentThread();
    }

    static WorkerRecorder getOrCreate(Map<String, Object> conf, TopologyContext context) {
        synchronized (RECORDERS_BY_CONF) {
            return RECORDERS_BY_CONF.computeIfAbsent(conf, ignored -> new WorkerRecorder(conf, context));
        }
    }

    static List<WorkerRecorder> listRunning() {
        synchronized (RECORDERS_BY_CONF) {
            return RECORDERS_BY_CONF.values().stream().filter(recorder -> recorder.isRunning).collect(toList());
        }
    }

    private static String getHostName() {
        try {
            return Utils.hostname();
        } catch (UnknownHostException error) {
            return "localhost";
        }
    }

    /** Storm prepares all of a worker's tasks on one thread. Recording starts after the last. */
    TaskRecorder addTask(TopologyContext context) {
        try {
            TaskRecorder task = new TaskRecorder(context, this);
            tasks.add(task);
            return task;
        } finally {
            if (++preparedTaskCount == taskCount) {
                start();
            }
        }
    }

    /** Returns the subscriptions to {@code stream} of the component of {@code context}. */
    List<EdgeRecorder> getEdges(TopologyContext context, String stream) {
        return edgesByStream.computeIfAbsent(Arrays.asList(context.getThisComponentId(), stream), ignored -> {
            Map<String, Grouping> groupings = context.getThisTargets().getOrDefault(stream, Collections.emptyMap());
            List<EdgeRecorder> edges = new ArrayList<>();
            new TreeMap<>(groupings).forEach((to, grouping) -> edges.add(new EdgeRecorder(context, stream, to, grouping, this)));
            return edges;
        });
    }

    void markFirstTuple() {
        if (firstTupleAtMs == 0) {
            firstTupleAtMs = readTimeMs();
        }
    }

    void closeTask() {
        if (closedTaskCount.incrementAndGet() < taskCount) {
            return;
        }
        closeSignal.countDown();
        try {
            writerThread.join(CLOSE_TIMEOUT_MS);
        } catch (InterruptedException error) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the epoch time by a monotonic clock, so that the history stays ordered if the system clock is set. */
    private long readTimeMs() {
        return startedAtMs + (System.nanoTime() - startedAtNs) / 1_000_000;
    }

    private void start() {
        tasks.sort(Comparator.comparingInt(task -> task.id));
        isRunning = true;
        writerThread.setDaemon(true);
        writerThread.start();
        keyTexts.start();
    }

    private void writeUntilClosed() {
        long nextPointMs = 0;
        long nextWriteMs = 0;
        try {
            do {
                long nowMs = readTimeMs();
                if (nowMs >= nextPointMs) {
                    addHistoryPoint();
                    nextPointMs = (nowMs / HISTORY_PERIOD_MS + 1) * HISTORY_PERIOD_MS;
                }
                if (nowMs >= nextWriteMs) {
                    write();
                    nextWriteMs = nowMs + settings.intervalMs;
                }
            } while (!closeSignal.await(Math.min(nextPointMs, nextWriteMs) - readTimeMs(), TimeUnit.MILLISECONDS));
            write();
        } catch (InterruptedException error) {
            errors.add(error);
        } finally {
            keyTexts.interrupt();
            synchronized (RECORDERS_BY_CONF) {
                RECORDERS_BY_CONF.values().remove(this);
            }
        }
    }

    private synchronized void addHistoryPoint() {
        try {
            History.Point point = readPoint();
            if (point.timeMs > startedAtMs) {
                history.add(point);
            }
            listEdges().stream().filter(edge -> edge.keys != null).forEach(edge -> edge.keys.adjustPeriod());
        } catch (Throwable error) {
            errors.add(error);
        }
    }

    /** Never throws: Storm ends a worker if any of its threads has an uncaught exception. */
    synchronized void write() {
        try {
            file.write(serialize().toJson());
        } catch (Throwable error) {
            errors.add(error);
        }
    }

    private History.Point readPoint() {
        return new History.Point(readTimeMs(), tasks.stream().map(TaskRecorder::readSeries).toArray(long[][]::new));
    }

    private List<EdgeRecorder> listEdges() {
        return edgesByStream.values().stream().flatMap(List::stream).collect(toList());
    }

    private JsonObject serialize() {
        boolean isClosed = closeSignal.getCount() == 0;
        long firstTupleMs = firstTupleAtMs;
        History.Point point = readPoint();
        List<Object> serializedTasks = new ArrayList<>();
        for (int index = 0; index < tasks.size(); index++) {
            serializedTasks.add(tasks.get(index).serialize(point.series[index]));
        }
        long processCpuNs = CpuTime.readProcess();
        return new JsonObject().with("format", "tuplescope-recording").with("version", FORMAT_VERSION).with("id", id)
            .with("topology", topology)
            .with("worker", new JsonObject().with("host", host).with("port", port)
                .with("processorCount", Runtime.getRuntime().availableProcessors())
                .with("processCpuUs", processCpuNs < 0 ? null : processCpuNs / 1000))
            .with("startedAtMs", startedAtMs).with("firstTupleAtMs", firstTupleMs == 0 ? null : firstTupleMs)
            .with("writtenAtMs", point.timeMs).with("isClosed", isClosed).with("isHashesOnly", settings.isHashesOnly)
            .with("probeErrorCount", errors.getCount())
            .with("executors",
                tasks.stream().map(task -> task.executor).distinct().map(ExecutorRecorder::serialize).collect(toList()))
            .with("tasks", serializedTasks)
            .with("edges", listEdges().stream().map(EdgeRecorder::serialize).collect(toList()))
            .with("history", history.serialize(tasks.stream().mapToInt(task -> task.id).toArray(), point));
    }
}
