import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tuplescope.LoopbackCluster;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import org.apache.storm.Config;
import org.apache.storm.LocalCluster;
import org.apache.storm.generated.KillOptions;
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

/** The jobs of jobs.ts in plain Java. */
public final class Bench {
    private static final LongAdder EXECUTED_COUNT = new LongAdder();
    private static final AtomicInteger RUNNING_BOLT_COUNT = new AtomicInteger();
    private static final ObjectMapper JSON = new ObjectMapper();

    record Pair(String user, int item) {}

    /** Reads a file over and over. A tuple is its own message id, so that it can be replayed. */
    static final class FileSpout extends BaseRichSpout {
        private final String path;
        private final String format;
        private final boolean isAcked;
        private final ArrayDeque<Values> failedTuples = new ArrayDeque<>();
        private transient BufferedReader fileReader;
        private transient SpoutOutputCollector collector;

        FileSpout(String path, String format, boolean isAcked) {
            this.path = path;
            this.format = format;
            this.isAcked = isAcked;
        }

        @Override
        public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector collector) {
            this.collector = collector;
        }

        private String readNextLine() throws IOException {
            String line = fileReader == null ? null : fileReader.readLine();
            if (line != null) {
                return line;
            }
            if (fileReader != null) {
                fileReader.close();
            }
            fileReader = Files.newBufferedReader(Path.of(path));
            if (format.equals("csv")) {
                fileReader.readLine();
            }
            return fileReader.readLine();
        }

        private Values parseLine(String line) throws IOException {
            return switch (format) {
                case "csv" -> {
                    int commaIndex = line.indexOf(',');
                    int item = Integer.parseInt(line, commaIndex + 1, line.length(), 10);
                    yield new Values(line.substring(0, commaIndex), item);
                }
                case "json" -> {
                    Pair pair = JSON.readValue(line, Pair.class);
                    yield new Values(pair.user(), pair.item());
                }
                default -> new Values(line);
            };
        }

        @Override
        public void nextTuple() {
            try {
                Values tuple = failedTuples.isEmpty() ? parseLine(readNextLine()) : failedTuples.remove();
                collector.emit(tuple, isAcked ? tuple : null);
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }

        @Override
        public void fail(Object messageId) {
            failedTuples.add((Values) messageId);
        }

        @Override
        public void declareOutputFields(OutputFieldsDeclarer declarer) {
            declarer.declare(format.equals("lines") ? new Fields("line") : new Fields("user", "item"));
        }
    }

    abstract static class JobBolt extends BaseRichBolt {
        private final Fields outputFields;
        double failureRate;
        long costNs;
        transient OutputCollector collector;

        JobBolt(String... outputFields) {
            this.outputFields = new Fields(outputFields);
        }

        abstract void processTuple(Tuple tuple);

        @Override
        public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
            this.collector = collector;
            RUNNING_BOLT_COUNT.incrementAndGet();
        }

        @Override
        public void cleanup() {
            RUNNING_BOLT_COUNT.decrementAndGet();
        }

        @Override
        public void execute(Tuple tuple) {
            EXECUTED_COUNT.increment();
            if (failureRate > 0 && ThreadLocalRandom.current().nextDouble() < failureRate) {
                collector.fail(tuple);
                return;
            }
            if (costNs > 0) {
                for (long endNs = System.nanoTime() + costNs; System.nanoTime() < endNs; ) {
                    Thread.onSpinWait();
                }
            }
            processTuple(tuple);
            collector.ack(tuple);
        }

        @Override
        public void declareOutputFields(OutputFieldsDeclarer declarer) {
            declarer.declare(outputFields);
        }
    }

    static final class SplitBolt extends JobBolt {
        SplitBolt() {
            super("word");
        }

        @Override
        void processTuple(Tuple tuple) {
            for (String word : tuple.getString(0).toLowerCase().split(" ")) {
                collector.emit(tuple, new Values(word));
            }
        }
    }

    static final class ExtractBolt extends JobBolt {
        ExtractBolt() {
            super("line", "host");
        }

        @Override
        void processTuple(Tuple tuple) {
            String url = tuple.getString(0);
            collector.emit(tuple, new Values(url, URI.create(url).getHost().toLowerCase(Locale.ROOT)));
        }
    }

    /** Counts the last field. */
    static final class CountBolt extends JobBolt {
        private final Map<Object, long[]> counts = new HashMap<>();

        CountBolt() {
            super("word", "count");
        }

        @Override
        void processTuple(Tuple tuple) {
            Object key = tuple.getValue(tuple.size() - 1);
            collector.emit(tuple, new Values(key, ++counts.computeIfAbsent(key, _ -> new long[1])[0]));
        }
    }

    static final class PairCountBolt extends JobBolt {
        private final Map<List<Object>, long[]> counts = new HashMap<>();

        PairCountBolt() {
            super("user", "item", "count");
        }

        @Override
        void processTuple(Tuple tuple) {
            long count = ++counts.computeIfAbsent(tuple.getValues(), _ -> new long[1])[0];
            collector.emit(tuple, new Values(tuple.getValue(0), tuple.getValue(1), count));
        }
    }

    static final class MergeBolt extends JobBolt {
        private final Map<Integer, Map<Object, Long>> latestCountsBySender = new HashMap<>();
        private final Map<Object, long[]> counts = new HashMap<>();

        MergeBolt() {
            super("word", "count");
        }

        @Override
        void processTuple(Tuple tuple) {
            Object key = tuple.getValue(0);
            Map<Object, Long> latestCounts = latestCountsBySender.computeIfAbsent(tuple.getSourceTask(), _ -> new HashMap<>());
            Long previousCount = latestCounts.put(key, tuple.getLong(1));
            long[] count = counts.computeIfAbsent(key, _ -> new long[1]);
            count[0] += tuple.getLong(1) - (previousCount == null ? 0 : previousCount);
            collector.emit(tuple, new Values(key, count[0]));
        }
    }

    static final class TotalsBolt extends JobBolt {
        private final Map<Object, Long> latestCounts = new HashMap<>();
        private long total;

        TotalsBolt() {
            super("total", "distinct");
        }

        @Override
        void processTuple(Tuple tuple) {
            Long previousCount = latestCounts.put(tuple.getValue(0), tuple.getLong(1));
            total += tuple.getLong(1) - (previousCount == null ? 0 : previousCount);
            collector.emit(tuple, new Values(total, latestCounts.size()));
        }
    }

    private static void addBolt(TopologyBuilder builder, JsonNode component, JsonNode edge) {
        String id = component.get("id").asText();
        String sourceId = edge.get("from").asText();
        Fields fields = new Fields(edge.path("fields").valueStream().map(JsonNode::asText).toList());
        JobBolt bolt = switch (id) {
            case "split" -> new SplitBolt();
            case "extract" -> new ExtractBolt();
            case "merge" -> new MergeBolt();
            case "totals" -> new TotalsBolt();
            default -> fields.size() == 2 ? new PairCountBolt() : new CountBolt();
        };
        bolt.failureRate = component.at("/faults/fail").asDouble();
        bolt.costNs = Math.round(component.path("costMs").asDouble() * 1e6);
        BoltDeclarer declarer = builder.setBolt(id, bolt, component.path("executors").asInt(1));
        switch (edge.get("grouping").asText()) {
            case "fields" -> declarer.fieldsGrouping(sourceId, fields);
            case "partialKey" -> declarer.partialKeyGrouping(sourceId, fields);
            case "global" -> declarer.globalGrouping(sourceId);
            default -> declarer.shuffleGrouping(sourceId);
        }
    }

    private static void submitJob(LocalCluster cluster, String name, JsonNode request) throws Exception {
        JsonNode design = request.get("design");
        boolean isAcked = design.at("/components/0/messageIds").asBoolean();
        TopologyBuilder builder = new TopologyBuilder();
        builder.setSpout("reader", new FileSpout(request.get("inputPath").asText(), request.get("format").asText(), isAcked));
        for (int index = 0; index < design.get("edges").size(); index++) {
            addBolt(builder, design.get("components").get(index + 1), design.get("edges").get(index));
        }
        Config conf = JSON.treeToValue(request.get("config"), Config.class);
        conf.setNumAckers(isAcked ? 1 : 0);
        conf.setMaxSpoutPending(design.get("maxSpoutPending").asInt());
        conf.put(Config.TOPOLOGY_DISABLE_LOADAWARE_MESSAGING, !design.get("loadAwareShuffle").asBoolean());
        cluster.submitTopology(name, conf, builder.createTopology());
    }

    /** Returns the bolt executions per second in {@code durationMs}, which starts {@code warmUpMs} after the first. */
    private static double measureRate(long warmUpMs, long durationMs) {
        for (EXECUTED_COUNT.reset(); EXECUTED_COUNT.sum() == 0; ) {
            Utils.sleep(20);
        }
        Utils.sleep(warmUpMs);
        long startCount = EXECUTED_COUNT.sum();
        long startNs = System.nanoTime();
        Utils.sleep(durationMs);
        return (EXECUTED_COUNT.sum() - startCount) * 1e9 / (System.nanoTime() - startNs);
    }

    /** Runs each line of stdin, a request of storm-runner.ts, and prints its rate once its topology has stopped. */
    public static void main(String[] args) throws Exception {
        LocalCluster cluster = LoopbackCluster.start(2, Map.of("supervisor.worker.shutdown.sleep.secs", 1,
            "supervisor.monitor.frequency.secs", 1, "nimbus.monitor.freq.secs", 1));
        KillOptions killOptions = new KillOptions();
        killOptions.set_wait_secs(0);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        int runCount = 0;
        for (String line; (line = requests.readLine()) != null; ) {
            JsonNode request = JSON.readTree(line);
            String name = "bench-" + ++runCount;
            submitJob(cluster, name, request);
            double rate = measureRate(request.get("warmUpMs").asLong(), request.get("durationMs").asLong());
            cluster.killTopologyWithOpts(name, killOptions);
            while (RUNNING_BOLT_COUNT.get() > 0) {
                Utils.sleep(20);
            }
            System.out.println(rate);
        }
        Runtime.getRuntime().halt(0);
    }
}
