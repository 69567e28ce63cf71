package dev.tuplescope;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.storm.Config;
import org.apache.storm.multilang.JsonSerializer;
import org.apache.storm.multilang.ShellMsg;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.ShellProcess;
import org.apache.storm.utils.Utils;
import org.slf4j.LoggerFactory;

/**
 * A Tuplescope component, which runs in one Node process per task and communicates over the multilang protocol.
 *
 * <p>ShellBolt emits from a separate thread, which races with the executor's other tasks on their shared groupers.
 * This class blocks the executor on each response, so routing, backpressure and capacity match those of a Java bolt.
 *
 * <p>This class, its subclasses and FieldValues run on supervisors, so they use only Java 17, as Storm 2.8 does.
 */
public abstract class NodeComponent<Self extends NodeComponent<Self>> implements Serializable {
    static final String TYPE = "tuplescope.type";
    static final String STREAMS = "tuplescope.streams";
    static final String SETTINGS = "tuplescope.settings";
    static final String BUSY_NANOS = "tuplescope.busy.nanos";
    private static final long serialVersionUID = 1;

    // These fields are sent to the workers as component config, which Nimbus also exposes.
    private final transient Map<String, Object> config = new HashMap<>();
    private final transient Map<String, List<String>> streams = new LinkedHashMap<>();
    private final transient StringBuilder settings = new StringBuilder();

    private transient Map<String, List<String>> fieldTypesByStream;
    private transient ShellProcess process;
    private transient AtomicLong busyNanos;
    private transient int taskId;

    NodeComponent(String type) {
        config.put(TYPE, type);
    }

    abstract Self self();

    /** Declares a stream. Each of {@code fields} is "name:type", because the type determines Storm's hash. */
    public Self stream(String name, String[] fields) {
        streams.put(name, List.of(fields));
        return self();
    }

    /** Appends {@code jsonPart} to the settings JSON, which can exceed the size limit of one string literal. */
    public Self settings(String jsonPart) {
        settings.append(jsonPart);
        return self();
    }

    public Self addComponentConfig(String key, Object value) {
        config.put(key, value);
        return self();
    }

    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        streams.forEach((name, fields) ->
            declarer.declareStream(name, new Fields(fields.stream().map(FieldValues::parseName).toList())));
    }

    public Map<String, Object> getComponentConfiguration() {
        Map<String, Object> componentConfig = new HashMap<>(config);
        componentConfig.put(STREAMS, streams);
        componentConfig.put(SETTINGS, settings.toString());
        return componentConfig;
    }

    @SuppressWarnings("unchecked")
    void launchProcess(Map<String, Object> conf, TopologyContext context) {
        taskId = context.getThisTaskId();
        fieldTypesByStream = new HashMap<>();
        ((Map<String, List<String>>) conf.get(STREAMS)).forEach((name, fields) ->
            fieldTypesByStream.put(name, fields.stream().map(FieldValues::parseType).toList()));
        busyNanos = new AtomicLong();
        context.setTaskData(BUSY_NANOS, busyNanos);

        // An imported bolt can subscribe to __system, which makes Storm's handshake throw. Routing is already set up.
        var inputs = context.getThisSources();
        synchronized (inputs) {
            inputs.keySet().removeIf(input -> Utils.isSystemId(input.get_componentId()));
        }
        Map<String, Object> sourceStreams = new HashMap<>();
        for (var input : inputs.keySet()) {
            sourceStreams.computeIfAbsent(input.get_componentId(), source -> {
                String json = context.getComponentCommon(source).get_json_conf();
                return json == null ? null : ((Map<String, Object>) JSONValue.parse(json)).get(STREAMS);
            });
        }
        // Only these keys are sent to Node. The rest of the topology config can contain secrets.
        Map<String, Object> handshake = new HashMap<>();
        for (String key : List.of(TYPE, SETTINGS, "tuplescope.seed", Config.TOPOLOGY_MESSAGE_TIMEOUT_SECS)) {
            handshake.put(key, FieldValues.toNode(conf.get(key)));
        }
        handshake.put(STREAMS, conf.get(STREAMS));
        handshake.put("tuplescope.executor", readExecutorRange());
        handshake.put("tuplescope.worker", computeWorkerIndex(context));
        handshake.put("tuplescope.source.streams", sourceStreams);
        handshake.put(Config.TOPOLOGY_MULTILANG_SERIALIZER, JsonSerializer.class.getName());

        String nodePath = (String) conf.getOrDefault("tuplescope.node", "node");
        String resourcesDirectory = System.getProperty("tuplescope.resources", context.getCodeDir());
        process = new ShellProcess(new String[] {nodePath, Path.of(resourcesDirectory, "tuplescope.mjs").toString()});
        try {
            process.launch(handshake, context, false);
        } catch (RuntimeException e) {
            throw createTaskException(
                "The command \"" + nodePath + "\" did not start. It must be Node 26 or later. " + e.getMessage(), e);
        }
    }

    /** Returns the first and last task id of the current executor, which Storm exposes only in its thread's name. */
    private static List<Integer> readExecutorRange() {
        String threadName = Thread.currentThread().getName();
        Matcher matcher = Pattern.compile("executor\\[(\\d+),? (\\d+)]$").matcher(threadName);
        if (!matcher.find()) {
            throw new IllegalStateException("The thread \"" + threadName + "\" is not a Storm executor.");
        }
        return List.of(Integer.valueOf(matcher.group(1)), Integer.valueOf(matcher.group(2)));
    }

    /**
     * Storm does not number workers, and a task knows only its own worker's tasks. The default scheduler assigns
     * executors round-robin in task order, so the index is the number of executors before this worker's first one.
     */
    private static int computeWorkerIndex(TopologyContext context) {
        int firstTask = context.getThisWorkerTasks().stream().filter(task -> task > 0).min(Integer::compare).get();
        int workerIndex = 0;
        for (String component : new HashSet<>(context.getTaskToComponent().values())) {
            List<Integer> tasks = context.getComponentTasks(component).stream().sorted().toList();
            // A task's context lacks the system components, such as the acker, which have one task per executor.
            int executorCount = Utils.isSystemId(component) ? tasks.size()
                : Math.max(1, context.getComponentCommon(component).get_parallelism_hint());
            for (List<Integer> executorTasks : Utils.partitionFixed(executorCount, tasks)) {
                if (executorTasks.get(0) > 0 && executorTasks.get(0) < firstTask) {
                    workerIndex++;
                }
            }
        }
        return workerIndex;
    }

    interface Request {
        void writeTo(ShellProcess process) throws IOException;
    }

    /** Sends {@code request}, passes each response message to {@code handler}, and returns the final sync message. */
    ShellMsg sendRequest(Request request, Consumer<ShellMsg> handler) {
        long start = System.nanoTime();
        try {
            request.writeTo(process);
            while (true) {
                ShellMsg message = process.readShellMsg();
                switch (message.getCommand()) {
                    case "sync":
                        return message;
                    case "log":
                        LoggerFactory.getLogger(process.getComponentName()).info("#{}: {}", taskId, message.getMsg());
                        break;
                    case "error":
                        throw new IllegalStateException(message.getMsg());
                    default:
                        handler.accept(message);
                }
            }
        } catch (IOException e) {
            throw createTaskException(
                "The task's Node process exited. " + process.getErrorsString(), new UncheckedIOException(e));
        } catch (RuntimeException e) {
            throw createTaskException(e.getMessage(), e);
        } finally {
            busyNanos.addAndGet(System.nanoTime() - start);
        }
    }

    private RuntimeException createTaskException(String message, RuntimeException cause) {
        return new RuntimeException("Task " + taskId + " failed: " + message, cause);
    }

    List<Object> convertValues(ShellMsg emit) {
        List<String> fieldTypes = fieldTypesByStream.get(emit.getStream());
        List<Object> values = new ArrayList<>(fieldTypes.size());
        for (Object cell : emit.getTuple()) {
            values.add(FieldValues.fromNode(cell, fieldTypes.get(values.size())));
        }
        return values;
    }

    /** Reads "params": a direct emit's task or a spout's delay. Since Storm 2.6, JsonSerializer throws on "task". */
    static Integer getIntegerParam(ShellMsg message) {
        return message.getMetricParams() instanceof Number number ? number.intValue() : null;
    }

    void stopProcess() {
        if (process != null && process.getPid() != null) {
            process.destroy();
        }
    }
}
