package dev.tuplescope;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.storm.grouping.Load;
import org.apache.storm.messaging.ConnectionWithStatus;
import org.apache.storm.messaging.IConnection;
import org.apache.storm.messaging.IConnectionCallback;
import org.apache.storm.messaging.IContext;
import org.apache.storm.messaging.TaskMessage;
import org.apache.storm.messaging.netty.BackPressureStatus;

/**
 * Carries tuples, loads and backpressure between the workers of one JVM, as Storm's Netty transport does between JVMs.
 * LocalCluster's own transport throws on backpressure, and the Netty transport listens on every interface.
 */
public final class InProcessTransport implements IContext {
    private record Address(String topologyId, int port) {}

    private static final Map<Address, Server> SERVERS = new ConcurrentHashMap<>();
    private static final Set<Client> CLIENTS = ConcurrentHashMap.newKeySet();

    @Override
    @SuppressWarnings("deprecation")
    public void prepare(Map<String, Object> conf) {}

    @Override
    public void term() {}

    @Override
    public IConnection bind(String topologyId, int port, IConnectionCallback callback, Supplier<Object> statusSupplier) {
        Server server = new Server(new Address(topologyId, port), callback, statusSupplier);
        SERVERS.put(server.address, server);
        return server;
    }

    @Override
    public IConnection connect(String topologyId, String host, int port, AtomicBoolean[] backPressureByTask) {
        Client client = new Client(new Address(topologyId, port), backPressureByTask);
        CLIENTS.add(client);
        return client;
    }

    private static final class Server implements IConnection {
        private final Address address;
        private final IConnectionCallback callback;
        private final Supplier<Object> statusSupplier;
        private final Map<Integer, Double> loadByTask = new ConcurrentHashMap<>();

        Server(Address address, IConnectionCallback callback, Supplier<Object> statusSupplier) {
            this.address = address;
            this.callback = callback;
            this.statusSupplier = statusSupplier;
        }

        /** Synchronized, because a worker expects one receiving thread. */
        synchronized void receive(List<TaskMessage> batch) {
            callback.recv(batch);
        }

        /** Reads the current status: two threads call this, and an outdated argument could block a sender forever. */
        @Override
        public synchronized void sendBackPressureStatus(BackPressureStatus possiblyOutdatedStatus) {
            BackPressureStatus status = (BackPressureStatus) statusSupplier.get();
            for (Client client : CLIENTS) {
                if (client.address.equals(address)) {
                    client.setBackPressure(status.bpTasks, true);
                    client.setBackPressure(status.nonBpTasks, false);
                }
            }
        }

        @Override
        public void sendLoadMetrics(Map<Integer, Double> loads) {
            loadByTask.putAll(loads);
        }

        @Override
        public void send(Iterator<TaskMessage> messages) {
            throw new UnsupportedOperationException("A server connection cannot send tuples.");
        }

        @Override
        public Map<Integer, Load> getLoad(Collection<Integer> tasks) {
            throw new UnsupportedOperationException("A server connection cannot read loads.");
        }

        @Override
        public int getPort() {
            return address.port();
        }

        @Override
        public void close() {
            SERVERS.remove(address, this);
        }
    }

    private static final class Client extends ConnectionWithStatus {
        private final Address address;
        private final AtomicBoolean[] backPressureByTask;

        Client(Address address, AtomicBoolean[] backPressureByTask) {
            this.address = address;
            this.backPressureByTask = backPressureByTask;
        }

        void setBackPressure(Collection<Integer> tasks, boolean isBlocked) {
            for (int task : tasks) {
                // Storm's system task has the id -1.
                if (task >= 0) {
                    backPressureByTask[task].set(isBlocked);
                }
            }
        }

        /** A worker starts its executors only when all of its connections are ready. */
        @Override
        public Status status() {
            return SERVERS.containsKey(address) ? Status.Ready : Status.Connecting;
        }

        /** Drops {@code messages} if the target worker is down. */
        @Override
        public void send(Iterator<TaskMessage> messages) {
            List<TaskMessage> batch = new ArrayList<>();
            messages.forEachRemaining(batch::add);
            if (SERVERS.get(address) instanceof Server server) {
                server.receive(batch);
            }
        }

        @Override
        public Map<Integer, Load> getLoad(Collection<Integer> tasks) {
            Map<Integer, Load> loads = new HashMap<>();
            if (SERVERS.get(address) instanceof Server server) {
                server.loadByTask.forEach((task, load) -> loads.put(task, new Load(true, load, 0)));
                loads.keySet().retainAll(tasks);
            }
            return loads;
        }

        @Override
        public void sendLoadMetrics(Map<Integer, Double> loads) {
            throw new UnsupportedOperationException("A client connection cannot send loads.");
        }

        @Override
        public void sendBackPressureStatus(BackPressureStatus status) {
            throw new UnsupportedOperationException("A client connection cannot send a backpressure status.");
        }

        @Override
        public int getPort() {
            return address.port();
        }

        @Override
        public void close() {
            CLIENTS.remove(this);
        }
    }
}
