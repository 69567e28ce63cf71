package dev.tuplescope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.grouping.CustomStreamGrouping;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.apache.storm.task.WorkerTopologyContext;
import org.slf4j.LoggerFactory;

/**
 * A Tuplescope script grouping. Storm deserializes one copy for each sending executor, and each copy runs the script in
 * its own Node process. Requests and responses are JSON, one on each line.
 *
 * <p>This class runs on supervisors, so it uses only Java 17, as Storm 2.8 does.
 */
public class NodeGrouping implements CustomStreamGrouping {
    private static final long serialVersionUID = 1;

    private String code = "";
    private String[] typedFields = {};

    private transient Process process;
    private transient Writer requests;
    private transient BufferedReader responses;
    private transient String senderId;

    /** Declares the stream's fields. Each is "name:type", because the type determines Java's hash. */
    public NodeGrouping fields(String[] typedFields) {
        this.typedFields = typedFields.clone();
        return this;
    }

    /** Appends {@code part} to the script, which can exceed the size limit of one string literal. */
    public NodeGrouping code(String part) {
        code += part;
        return this;
    }

    String getCode() {
        return code;
    }

    @Override
    public void prepare(WorkerTopologyContext context, GlobalStreamId stream, List<Integer> targetTasks) {
        senderId = stream.get_componentId();
        Map<String, Object> handshake = new HashMap<>();
        handshake.put("code", FieldValues.toNode(code));
        handshake.put("from", senderId);
        handshake.put("stream", stream.get_streamId());
        handshake.put("to", context.getComponentId(targetTasks.get(0)));
        handshake.put("fieldNames", context.getComponentOutputFields(stream).toList());
        handshake.put("typedFields", List.of(typedFields));
        handshake.put("taskIds", targetTasks);
        handshake.put("senderTaskIds", context.getComponentTasks(senderId));
        handshake.put("seed", FieldValues.toNode(context.getConf().get("tuplescope.seed")));

        String nodePath = (String) context.getConf().getOrDefault("tuplescope.node", "node");
        String resourcesDirectory = System.getProperty("tuplescope.resources", context.getCodeDir());
        try {
            process = new ProcessBuilder(nodePath, Path.of(resourcesDirectory, "tuplescope.mjs").toString(), "grouping")
                .start();
            requests = process.outputWriter(UTF_8);
            responses = process.inputReader(UTF_8);
            writeRequest(handshake);
        } catch (IOException e) {
            throw new IllegalStateException(
                "The command \"" + nodePath + "\" did not start. It must be Node 26 or later. " + e.getMessage(), e);
        }
        stopProcessAfter(context.getSharedExecutor());
    }

    /** Storm has no cleanup call for a grouping, but a worker that stops shuts down its shared executor. */
    private void stopProcessAfter(ExecutorService sharedExecutor) {
        Thread thread = new Thread(() -> {
            try {
                sharedExecutor.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            process.destroy();
        }, "tuplescope-grouping-cleanup");
        thread.setDaemon(true);
        thread.start();
    }

    /** It is synchronized, because an imported class may emit from several threads. */
    @Override
    public synchronized List<Integer> chooseTasks(int taskId, List<Object> values) {
        Map<?, ?> response;
        try {
            writeRequest(Map.of("task", taskId, "tuple", values.stream().map(FieldValues::toNode).toList()));
            String line = responses.readLine();
            if (line == null) {
                throw new IOException("End of output");
            }
            response = (Map<?, ?>) JSONValue.parse(line);
        } catch (IOException e) {
            throw new IllegalStateException("The grouping's Node process exited. " + readErrorOutput(), e);
        }
        for (Object line : (List<?>) response.get("log")) {
            LoggerFactory.getLogger(senderId).info("#{}: {}", taskId, line);
        }
        if (response.get("error") instanceof String error) {
            throw new IllegalStateException(error);
        }
        List<Integer> taskIds = new ArrayList<>();
        for (Object target : (List<?>) response.get("taskIds")) {
            taskIds.add(((Number) target).intValue());
        }
        return taskIds;
    }

    private void writeRequest(Map<String, Object> request) throws IOException {
        requests.write(JSONValue.toJSONString(request) + "\n");
        requests.flush();
    }

    private String readErrorOutput() {
        try {
            return new String(process.getErrorStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            return e.getMessage();
        }
    }
}
