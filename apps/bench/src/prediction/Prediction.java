import dev.tuplescope.LoopbackCluster;
import dev.tuplescope.probe.Probe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import org.apache.storm.LocalCluster;
import org.apache.storm.generated.KillOptions;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.BoltDeclarer;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.topology.base.BaseRichBolt;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.tuple.Values;
import org.apache.storm.utils.Utils;

/** Runs topologies that a JSON file describes (StormRun in run-on-storm.ts), one at a time, and counts their tuples. */
@SuppressWarnings("unchecked")
public final class Prediction {
    private static final Fields FIELDS = new Fields("key");
    /** The tuples that each task has emitted (a spout) or finished (a bolt), by component id. */
    private static final Map<String, AtomicLongArray> TASK_COUNTS = new ConcurrentHashMap<>();
    private static final AtomicInteger RUNNING_TASK_COUNT = new AtomicInteger();
    /** The tuples of spouts with a count that are not yet acked or failed. */
    private static final AtomicInteger REMAINING_TUPLE_COUNT = new AtomicInteger();
    private static volatile boolean isStopping;
    /** Keeps the compiler from removing the computation. */
    static long checksum;

    record Account(String region, long number) {}

    private static double getNumber(Map<String, Object> settings, String name, double defaultValue) {
        return ((Number) settings.getOrDefault(name, defaultValue)).doubleValue();
    }

    /** Draws from {@code count} keys, of which the one of rank r has the weight 1 / r^{@code skew}. */
    static final class KeySource {
        private final SplittableRandom random = new SplittableRandom();
        private final double[] cumulativeWeights;
        private final Object type;

        KeySource(Map<String, Object> settings) {
            cumulativeWeights = new double[(int) getNumber(settings, "count", 1)];
            double skew = getNumber(settings, "skew", 0);
            Arrays.setAll(cumulativeWeights, index -> Math.pow(index + 1, -skew));
            Arrays.parallelPrefix(cumulativeWeights, Double::sum);
            type = settings.get("type");
        }

        synchronized Object nextKey() {
            double position = random.nextDouble() * cumulativeWeights[cumulativeWeights.length - 1];
            long rank = Math.abs(Arrays.binarySearch(cumulativeWeights, position));
            if ("record".equals(type)) {
                return new Account("region-" + rank % 3, rank);
            }
            return "long".equals(type) ? (Object) (rank * 6) : "user-" + rank;
        }
    }

    static final class KeySpout extends BaseRichSpout {
        private final Map<String, Object> settings;
        private transient SpoutOutputCollector collector;
        private transient KeySource keys;
        private transient AtomicLongArray counts;
        private int taskIndex;
        private double intervalNs;
        private long startNs;
        private boolean isAcked;

        KeySpout(Map<String, Object> settings) {
            this.settings = settings;
        }

        @Override
        public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector outputCollector) {
            collector = outputCollector;
            keys = new KeySource((Map<String, Object>) settings.get("keys"));
            counts = TASK_COUNTS.get(context.getThisComponentId());
            taskIndex = context.getThisTaskIndex();
            intervalNs = 1e9 * counts.length() / getNumber(settings, "rate", Double.POSITIVE_INFINITY);
            isAcked = getNumber(conf, "topology.acker.executors", 0) > 0;
            RUNNING_TASK_COUNT.incrementAndGet();
        }

        @Override
        public void nextTuple() {
            long count = counts.get(taskIndex);
            if (count == 0) {
                startNs = System.nanoTime();
            }
            boolean isDue = System.nanoTime() - startNs >= count * intervalNs;
            if (isStopping || !isDue || count >= getNumber(settings, "count", Double.POSITIVE_INFINITY)) {
                return;
            }
            collector.emit(new Values(keys.nextKey()), isAcked ? count : null);
            counts.incrementAndGet(taskIndex);
        }

        @Override
        public void ack(Object messageId) {
            REMAINING_TUPLE_COUNT.decrementAndGet();
        }

        @Override
        public void fail(Object messageId) {
            REMAINING_TUPLE_COUNT.decrementAndGet();
        }

        @Override
        public void close() {
            RUNNING_TASK_COUNT.decrementAndGet();
        }

        @Override
        public void declareOutputFields(OutputFieldsDeclarer declarer) {
            declarer.declare(FIELDS);
        }
    }

    /** Sleeps and computes for each tuple, on its executor's thread or in a pool, and then emits and acks. */
    static final class WorkBolt extends BaseRichBolt {
        private final Map<String, Object> settings;
        private transient OutputCollector collector;
        private transient ExecutorService pool;
        private transient KeySource keys;
        private transient AtomicLongArray counts;
        private int taskIndex;

        WorkBolt(Map<String, Object> settings) {
            this.settings = settings;
        }

        @Override
        public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector outputCollector) {
            collector = outputCollector;
            int threadCount = (int) getNumber(settings, "threads", 0);
            pool = threadCount > 0 ? Executors.newFixedThreadPool(threadCount) : null;
            keys = settings.containsKey("keys") ? new KeySource((Map<String, Object>) settings.get("keys")) : null;
            counts = TASK_COUNTS.get(context.getThisComponentId());
            taskIndex = context.getThisTaskIndex();
            RUNNING_TASK_COUNT.incrementAndGet();
        }

        @Override
        public void execute(Tuple tuple) {
            if (pool == null) {
                processTuple(tuple);
            } else {
                pool.execute(() -> processTuple(tuple));
            }
        }

        private void processTuple(Tuple tuple) {
            if (isStopping) {
                return;
            }
            long sleepMs = (long) getNumber(settings, "sleepMs", 0);
            if (sleepMs > 0) {
                Utils.sleep(sleepMs);
            }
            long state = System.nanoTime() | 1;
            for (int step = (int) getNumber(settings, "steps", 0); step > 0; step--) {
                state ^= state << 13;
                state ^= state >>> 7;
            }
            checksum = state;
            double ratio = getNumber(settings, "ratio", 0);
            // A collector is not thread-safe.
            synchronized (collector) {
                long count = counts.incrementAndGet(taskIndex);
                for (long index = (long) ((count - 1) * ratio); index < (long) (count * ratio); index++) {
                    collector.emit(tuple, new Values(keys == null ? tuple.getValue(0) : keys.nextKey()));
                }
                collector.ack(tuple);
            }
        }

        @Override
        public void cleanup() {
            if (pool != null) {
                pool.shutdown();
            }
            RUNNING_TASK_COUNT.decrementAndGet();
        }

        @Override
        public void declareOutputFields(OutputFieldsDeclarer declarer) {
            declarer.declare(FIELDS);
        }
    }

    private static StormTopology createTopology(List<Map<String, Object>> components) {
        TopologyBuilder builder = new TopologyBuilder();
        for (Map<String, Object> settings : components) {
            String id = (String) settings.get("id");
            int executorCount = (int) getNumber(settings, "executors", 1);
            int taskCount = (int) getNumber(settings, "tasks", executorCount);
            TASK_COUNTS.put(id, new AtomicLongArray(taskCount));
            if (!settings.containsKey("from")) {
                REMAINING_TUPLE_COUNT.addAndGet(taskCount * (int) getNumber(settings, "count", 0));
                builder.setSpout(id, new KeySpout(settings), executorCount).setNumTasks(taskCount);
                continue;
            }
            BoltDeclarer bolt = builder.setBolt(id, new WorkBolt(settings), executorCount).setNumTasks(taskCount);
            for (String from : (List<String>) settings.get("from")) {
                switch ((String) settings.getOrDefault("grouping", "shuffle")) {
                    case "fields" -> bolt.fieldsGrouping(from, FIELDS);
                    case "partialKey" -> bolt.partialKeyGrouping(from, FIELDS);
                    case "localOrShuffle" -> bolt.localOrShuffleGrouping(from);
                    case "all" -> bolt.allGrouping(from);
                    case "global" -> bolt.globalGrouping(from);
                    default -> bolt.shuffleGrouping(from);
                }
            }
        }
        return builder.createTopology();
    }

    private static Map<String, long[]> readTaskCounts() {
        Map<String, long[]> copies = new HashMap<>();
        TASK_COUNTS.forEach((id, counts) ->
            Arrays.setAll(copies.computeIfAbsent(id, key -> new long[counts.length()]), counts::get));
        return copies;
    }

    private static void waitForTaskCount(int taskCount) {
        for (long deadlineNs = System.nanoTime() + 120_000_000_000L; RUNNING_TASK_COUNT.get() != taskCount; ) {
            if (System.nanoTime() > deadlineNs) {
                throw new IllegalStateException("Expected " + taskCount + " tasks, got " + RUNNING_TASK_COUNT + ".");
            }
            Utils.sleep(20);
        }
    }

    private static void runTopology(LocalCluster cluster, String name, Map<String, Object> run) throws Exception {
        TASK_COUNTS.clear();
        REMAINING_TUPLE_COUNT.set(0);
        isStopping = false;
        StormTopology topology = createTopology((List<Map<String, Object>>) run.get("components"));
        Map<String, long[]> zeroCounts = readTaskCounts();
        cluster.submitTopology(name, new HashMap<>((Map<String, Object>) run.get("config")), topology);
        waitForTaskCount(TASK_COUNTS.values().stream().mapToInt(AtomicLongArray::length).sum());
        Utils.sleep((long) getNumber(run, "warmUpMs", 0));

        long startNs = System.nanoTime();
        Map<String, long[]> startCounts = run.containsKey("warmUpMs") ? readTaskCounts() : zeroCounts;
        Utils.sleep((long) getNumber(run, "durationMs", 0));
        while (REMAINING_TUPLE_COUNT.get() > 0) {
            Utils.sleep(20);
        }
        Map<String, long[]> endCounts = readTaskCounts();
        double seconds = (System.nanoTime() - startNs) / 1e9;
        Map<String, double[]> taskRates = new HashMap<>();
        endCounts.forEach((id, counts) -> Arrays.setAll(taskRates.computeIfAbsent(id, key -> new double[counts.length]),
            index -> (counts[index] - startCounts.get(id)[index]) / seconds));
        System.out.println("RESULT " + JSONValue.toJSONString(taskRates));
        if (run.containsKey("recordingDirectory")) {
            copyRecordings(run);
        }

        isStopping = true;
        KillOptions options = new KillOptions();
        options.set_wait_secs(0);
        cluster.killTopologyWithOpts(name, options);
        waitForTaskCount(0);
    }

    /** Copies the recordings before the bolts skip their work, which lets a topology with full queues stop at once. */
    private static void copyRecordings(Map<String, Object> run) throws Exception {
        Probe.flushAll();
        Path directory = Path.of((String) ((Map<String, Object>) run.get("config")).get("tuplescope.probe.directory"));
        try (var files = Files.newDirectoryStream(directory, "*.gz")) {
            for (Path file : files) {
                Files.copy(file, Path.of((String) run.get("recordingDirectory")).resolve(file.getFileName()));
            }
        }
    }

    public static void main(String[] args) {
        int exitCode = 0;
        try {
            LocalCluster cluster = LoopbackCluster.start(8, Map.of("supervisor.worker.shutdown.sleep.secs", 1,
                "supervisor.monitor.frequency.secs", 1, "nimbus.monitor.freq.secs", 1));
            List<Map<String, Object>> runs = (List<Map<String, Object>>) JSONValue.parse(Files.readString(Path.of(args[0])));
            for (int index = 0; index < runs.size(); index++) {
                runTopology(cluster, "prediction-" + index, runs.get(index));
            }
        } catch (Throwable error) {
            error.printStackTrace();
            exitCode = 1;
        }
        Runtime.getRuntime().halt(exitCode);
    }
}
