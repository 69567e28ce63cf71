package dev.tuplescope;

import java.io.File;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.LocalCluster;
import org.apache.storm.shade.org.apache.zookeeper.server.NIOServerCnxnFactory;
import org.apache.storm.shade.org.apache.zookeeper.server.ZooKeeperServer;

/** Starts a LocalCluster with ZooKeeper bound to loopback. LocalCluster's default ZooKeeper binds every interface. */
public final class LoopbackCluster {
    private LoopbackCluster() {}

    public static LocalCluster start(int slotCount, Map<String, Object> settings) throws Exception {
        return configure(new LocalCluster.Builder().withDaemonConf(settings))
            .withSupervisors(1).withPortsPerSupervisor(slotCount).build();
    }

    /** Starts a ZooKeeper, and sets {@code builder} to use it and to open no socket of its own. */
    public static LocalCluster.Builder configure(LocalCluster.Builder builder) throws Exception {
        NIOServerCnxnFactory zookeeper = new NIOServerCnxnFactory();
        zookeeper.configure(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        File dataDirectory = Files.createTempDirectory("zookeeper").toFile();
        ZooKeeperServer server = new ZooKeeperServer(dataDirectory, dataDirectory, 2000);
        server.setMaxSessionTimeout(Integer.MAX_VALUE);
        zookeeper.startup(server);

        // On a slow or suspended machine, a heartbeat timeout would restart the worker and lose its tasks' state.
        for (String timeoutKey : List.of("nimbus.task.timeout", "nimbus.task.launch", "nimbus.supervisor.timeout",
                "supervisor.worker.timeout", "supervisor.worker.start.timeout")) {
            builder.withDaemonConf(timeoutKey + ".secs", 86_400);
        }
        return builder
            .withDaemonConf(Config.STORM_ZOOKEEPER_SESSION_TIMEOUT, 86_400_000)
            .withDaemonConf(Config.STORM_ZOOKEEPER_SERVERS, List.of("127.0.0.1"))
            .withDaemonConf(Config.STORM_ZOOKEEPER_PORT, zookeeper.getLocalPort())
            // This flag makes the workers load the configured transport.
            .withDaemonConf(Config.STORM_LOCAL_MODE_ZMQ, true)
            .withDaemonConf(Config.STORM_MESSAGING_TRANSPORT, InProcessTransport.class.getName())
            .withDaemonConf("storm.metricstore.class", "org.apache.storm.metricstore.NoOpMetricStore")
            .withDaemonConf("storm.daemon.metrics.reporter.plugins", List.of());
    }
}
