package dev.tuplescope;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.NimbusSummary;
import org.apache.storm.thrift.TApplicationException;
import org.apache.storm.thrift.TException;
import org.apache.storm.utils.NimbusClient;
import org.apache.storm.utils.ObjectReader;
import org.apache.storm.utils.Utils;

/**
 * Connects to a cluster's leading Nimbus, with the TLS and SASL settings of storm.yaml. NimbusClient.Builder also finds
 * the leader, but it discards the cause of a failure, and fails if only the seed is reachable, as through a tunnel.
 */
final class NimbusConnector {
    private static final int TIMEOUT_MILLIS = 20_000;
    private static final int PROBE_TIMEOUT_MILLIS = 3000;
    private static final int MAX_RESPONSE_BYTES = 64 << 20;

    /** The "host:port" of the latest connection attempt. */
    String address;
    /** The leader's "host:port" if it accepts no connection, or else null. */
    String unreachableLeader;

    private final Map<String, Object> conf = Utils.readStormConfig();
    private final boolean usesTls = ObjectReader.getBoolean(conf.get(Config.NIMBUS_THRIFT_CLIENT_USE_TLS), false);

    NimbusConnector() {
        // A retry reuses the closed socket, and its error would hide that of a failed SASL handshake.
        conf.put(Config.STORM_NIMBUS_RETRY_TIMES, 0);
        conf.put(Config.NIMBUS_THRIFT_MAX_BUFFER_SIZE, MAX_RESPONSE_BYTES);
        conf.put(Config.NIMBUS_THRIFT_TLS_MAX_BUFFER_SIZE, MAX_RESPONSE_BYTES);
    }

    /** Returns a client of the leader, or of the Nimbus at {@code host} if no other leader is reachable. */
    NimbusClient connectToLeader(String host, int port) throws TException {
        int seedPort = resolveSeedPort(port);
        NimbusClient seed = connect(host, seedPort);
        NimbusSummary leader;
        try {
            leader = seed.getClient().getLeader();
        } catch (TApplicationException noLeader) {
            return seed;
        }
        int leaderPort = usesTls ? leader.get_tlsPort() : leader.get_port();
        if (leader.get_host().equals(host) && leaderPort == seedPort) {
            return seed;
        }
        if (!isReachable(leader.get_host(), leaderPort)) {
            unreachableLeader = leader.get_host() + ":" + leaderPort;
            return seed;
        }
        seed.close();
        return connect(leader.get_host(), leaderPort);
    }

    /** With TLS, the configured TLS port replaces the plain-text port, which is the command line's default. */
    private int resolveSeedPort(int port) {
        int tlsPort = ObjectReader.getInt(conf.get(Config.NIMBUS_THRIFT_TLS_PORT), 0);
        boolean isPlainPort = port == ObjectReader.getInt(conf.get(Config.NIMBUS_THRIFT_PORT))
            || port == ObjectReader.getInt(Utils.readDefaultConfig().get(Config.NIMBUS_THRIFT_PORT));
        return usesTls && isPlainPort && tlsPort > 0 ? tlsPort : port;
    }

    @SuppressWarnings("deprecation")
    private NimbusClient connect(String host, int port) throws TException {
        address = host + ":" + port;
        return new NimbusClient(conf, host, port, TIMEOUT_MILLIS, (String) conf.get(Config.STORM_DO_AS_USER), usesTls);
    }

    private static boolean isReachable(String host, int port) {
        try (Socket socket = new Socket()) {
            socket.connect(new InetSocketAddress(host, port), PROBE_TIMEOUT_MILLIS);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
