package dev.tuplescope.watch;

import dev.tuplescope.LoopbackCluster;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.storm.Config;
import org.apache.storm.DaemonConfig;
import org.apache.storm.LocalCluster;
import org.apache.storm.LocalDRPC;
import org.apache.storm.ProcessSimulator;
import org.apache.storm.generated.Nimbus;
import org.apache.storm.shade.org.yaml.snakeyaml.Yaml;
import org.apache.storm.utils.DRPCClient;
import org.apache.storm.utils.NimbusClient;
import org.apache.storm.utils.Utils;

/** Keeps a program's clusters on loopback, and its Nimbus and DRPC clients in this JVM. See {@link ClassPatches}. */
public final class ClusterOverrides {
    private static final int SLOT_COUNT = 64;
    /** The settings that locate a real cluster, or that configure its daemons. */
    private static final Pattern CLUSTER_KEY_PATTERN = Pattern.compile(
        "(nimbus|supervisor|drpc|pacemaker|blobstore|client\\.blobstore|transactional\\.zookeeper|java\\.security\\.auth)\\..*"
        + "|storm\\.(zookeeper|cluster|local|thrift|blobstore|metricstore|scheduler|messaging\\.transport"
        + "|log\\.dir|workers\\.artifacts)(\\..*)?");
    private static final Set<Object> STORM_KEYS = Stream.of(Config.class, DaemonConfig.class)
        .flatMap(type -> Stream.of(type.getFields())).map(ClusterOverrides::readConstant).collect(Collectors.toSet());
    /** Starts {@code implicitCluster} on first use, so a program with a cluster of its own does not wait for two. */
    private static final Nimbus.Iface LAZY_NIMBUS = (Nimbus.Iface) Proxy.newProxyInstance(
        ClassLoader.getSystemClassLoader(), new Class<?>[] {Nimbus.Iface.class}, ClusterOverrides::invokeImplicitCluster);

    private static volatile boolean hasStartedCluster;
    /** Stands for the real cluster that the program would have submitted to. */
    private static volatile LocalCluster implicitCluster;

    private ClusterOverrides() {}

    static void install() throws Exception {
        Map<String, Object> conf = Utils.findAndReadConfigFile("storm.yaml", false);
        removeClusterKeys(conf);
        Path confFile = Files.writeString(Files.createTempFile("storm", ".yaml"), new Yaml().dump(conf));
        System.setProperty("storm.conf.file", confFile.toString());
        // As under `storm local`, both are set before the program builds its topology. A DRPCSpout depends on that.
        ensureNimbusOverride();
        new DRPCClient.LocalOverride(new LocalDRPC());
    }

    private static Object readConstant(Field field) {
        try {
            return field.get(null);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }

    static void removeClusterKeys(Map<String, Object> conf) {
        // Only Storm's own keys are removed, because a program can give its settings any prefix.
        conf.keySet().removeIf(key -> CLUSTER_KEY_PATTERN.matcher(key).matches() && STORM_KEYS.contains(key));
    }

    /** Called at the start of LocalCluster's constructor. */
    public static void configureCluster(LocalCluster.Builder builder) throws Exception {
        hasStartedCluster = true;
        LoopbackCluster.configure(builder)
            .withNimbusDaemon(false)
            .withDaemonConf(DaemonConfig.NIMBUS_TOPOLOGY_VALIDATOR, SubmissionPlugin.class.getName())
            .withDaemonConf(DaemonConfig.NIMBUS_TOPOLOGY_ACTION_NOTIFIER_PLUGIN, SubmissionPlugin.class.getName());
    }

    /** Called before a NimbusClient is created, because closing a LocalCluster removes the override. */
    public static void ensureNimbusOverride() {
        if (!NimbusClient.isLocalOverride()) {
            new NimbusClient.LocalOverride(LAZY_NIMBUS);
        }
    }

    private static Object invokeImplicitCluster(Object proxy, Method method, Object[] args) throws Throwable {
        synchronized (ClusterOverrides.class) {
            if (implicitCluster == null) {
                implicitCluster = new LocalCluster.Builder().withSupervisors(1).withPortsPerSupervisor(SLOT_COUNT)
                    .withDaemonConf(Config.TOPOLOGY_ENABLE_MESSAGE_TIMEOUTS, true).build();
                new NimbusClient.LocalOverride(LAZY_NIMBUS);
            }
        }
        try {
            // LocalCluster discards an uploaded jar, as it must. It also refuses calls that Nimbus supports, such as for blobs.
            boolean isSubmission = method.getName().matches("submitTopology.*|.*FileUpload|uploadChunk");
            return method.invoke(isSubmission ? implicitCluster : implicitCluster.getNimbus(), args);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    public static Nimbus.Iface getNimbus() {
        return NimbusClient.Builder.withConf(Map.of()).build().getClient();
    }

    /** Replaces Utils.findResources, whose caller rejects the second defaults.yaml of a jar that bundles Storm. */
    public static List<URL> findFirstResource(String name) {
        return Stream.ofNullable(ClassLoader.getSystemResource(name)).toList();
    }

    static boolean hasStartedCluster() {
        return hasStartedCluster;
    }

    static boolean hasImplicitCluster() {
        return implicitCluster != null;
    }

    static boolean hasTopology() {
        try {
            Nimbus.Iface nimbus = getNimbus();
            boolean hasCluster = nimbus != LAZY_NIMBUS || hasImplicitCluster();
            return !ProcessSimulator.getAllProcessHandles().isEmpty() || hasCluster && !nimbus.getTopologySummaries().isEmpty();
        } catch (Exception _) {
            // The cluster is being closed.
            return false;
        }
    }

    /** Shuts the workers down concurrently, so that none keeps sending to another that has stopped. */
    static void shutDownWorkers() {
        List<Thread> threads = ProcessSimulator.getAllProcessHandles().stream()
            .map(worker -> Thread.ofPlatform().start(worker::shutdown)).toList();
        while (threads.stream().anyMatch(Thread::isAlive)) {
            Launcher.sleep(20);
        }
    }
}
