package dev.tuplescope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;
import org.apache.storm.Config;
import org.apache.storm.LocalCluster;
import org.apache.storm.ProcessSimulator;
import org.apache.storm.generated.InvalidTopologyException;
import org.apache.storm.generated.KillOptions;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.shade.net.minidev.json.JSONValue;

/**
 * Runs topologies on a LocalCluster, one at a time. Reads commands from stdin and writes events to stdout, one JSON
 * object per line. When stdin closes, for any reason, it exits.
 */
public final class LocalRunner {
    private static final PrintStream EVENT_OUTPUT = new PrintStream(System.out, true, UTF_8);
    private static final String TOPOLOGY_NAME = "tuplescope";
    private static final String NODE_PATH = System.getProperty("tuplescope.node");

    private final Future<LocalCluster> cluster;
    private boolean running;
    private boolean assigned;

    private LocalRunner(int slotCount) {
        cluster = Executors.newSingleThreadExecutor().submit(() -> startCluster(slotCount));
    }

    public static void main(String[] args) throws Exception {
        System.setOut(System.err);
        LocalRunner runner = new LocalRunner(Integer.parseInt(args[0]));
        ScheduledExecutorService commandExecutor = Executors.newSingleThreadScheduledExecutor();
        commandExecutor.scheduleWithFixedDelay(() -> runAndPublish(runner::pollStatus), 0, 100, TimeUnit.MILLISECONDS);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line; (line = input.readLine()) != null; ) {
            Map<?, ?> command = (Map<?, ?>) JSONValue.parse(line);
            commandExecutor.execute(() -> runAndPublish(() ->
                command.get("type").equals("submit") ? runner.submitTopology(command) : runner.killTopology()));
        }
        // A graceful shutdown takes many seconds and saves no required state. The tasks exit when their stdin closes.
        Runtime.getRuntime().halt(0);
    }

    private static void runAndPublish(Callable<Map<String, Object>> action) {
        Map<String, Object> event;
        try {
            event = action.call();
        } catch (Throwable error) {
            Throwable cause = error;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String message = cause instanceof InvalidTopologyException invalid ? invalid.get_msg() : cause.toString();
            event = Map.of("type", "error", "message", message);
        }
        if (event != null) {
            EVENT_OUTPUT.println(JSONValue.toJSONString(event));
        }
    }

    private static LocalCluster startCluster(int slotCount) throws Exception {
        Map<String, Object> conf = new HashMap<>();
        conf.put(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, true);
        conf.put(Config.TOPOLOGY_AUTO_TASK_HOOKS, List.of(SentHook.class.getName()));
        conf.put("supervisor.worker.shutdown.sleep.secs", 1);
        // An idle executor would otherwise busy-wait, and starve the Node processes of CPU time.
        conf.put(Config.TOPOLOGY_BOLT_WAIT_PROGRESSIVE_LEVEL2_COUNT, 10);
        conf.put(Config.TOPOLOGY_BACKPRESSURE_WAIT_PROGRESSIVE_LEVEL2_COUNT, 10);
        conf.put("tuplescope.node", NODE_PATH);
        return LoopbackCluster.start(slotCount, conf);
    }

    /** Compiles the exported class while the cluster starts, then submits its topology. Returns null (no event). */
    private Map<String, Object> submitTopology(Map<?, ?> command) throws Exception {
        File resourcesDirectory = new File((String) command.get("resources"));
        String className = (String) command.get("className");
        ByteArrayOutputStream compilerOutput = new ByteArrayOutputStream();
        String source = new File(resourcesDirectory, className + ".java").getPath();
        if (ToolProvider.getSystemJavaCompiler().run(null, compilerOutput, compilerOutput, "-proc:none", source) != 0) {
            throw new IllegalArgumentException(compilerOutput.toString(UTF_8));
        }
        System.setProperty("tuplescope.resources", resourcesDirectory.getPath());
        try (URLClassLoader loader = new URLClassLoader(new URL[] {resourcesDirectory.toURI().toURL()})) {
            Class<?> exportedClass = loader.loadClass(className);
            Config conf = (Config) exportedClass.getMethod("config").invoke(null);
            StormTopology topology = (StormTopology) exportedClass.getMethod("topology").invoke(null);
            cluster.get().submitTopology(TOPOLOGY_NAME, conf, topology);
        }
        running = true;
        assigned = false;
        return null;
    }

    private Map<String, Object> pollStatus() throws Exception {
        if (!running) {
            return null;
        }
        if (assigned) {
            return Map.of("type", "sent", "tasks", SentHook.INSTANCES.stream().map(SentHook::createReport).toList());
        }
        List<?> executors = NimbusReader.serializeExecutors(cluster.get().getTopologyInfoByName(TOPOLOGY_NAME));
        assigned = !executors.isEmpty();
        return assigned ? Map.of("type", "assigned", "executors", executors) : null;
    }

    private Map<String, Object> killTopology() throws Exception {
        running = false;
        KillOptions killOptions = new KillOptions();
        killOptions.set_wait_secs(0);
        cluster.get().killTopologyWithOpts(TOPOLOGY_NAME, killOptions);
        while (!cluster.get().getTopologySummaries().isEmpty() || !ProcessSimulator.getAllProcessHandles().isEmpty()) {
            Thread.sleep(50);
        }
        SentHook.INSTANCES.clear();
        return Map.of("type", "killed");
    }
}
