package dev.tuplescope.probe;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.policy.IWaitStrategy;
import org.apache.storm.policy.IWaitStrategy$WAIT_SITUATION;
import org.apache.storm.utils.ReflectionUtils;
import org.apache.storm.utils.Utils;

/**
 * Attaches the probe to a worker. It is named as the backpressure wait strategy, which a worker prepares with its
 * mutable config before it creates any task. There it appends {@link ProbeHook} to the user's task hooks, which naming
 * the hook with {@code -c} would replace. It also decorates all three wait strategies, so that idle time is known.
 */
public final class Probe implements IWaitStrategy {
    private static final String NAME = Probe.class.getName();

    private IWaitStrategy delegate;

    /** Writes the recording of every worker in this JVM, and returns when they are written. */
    public static void flushAll() {
        WorkerRecorder.listRunning().forEach(WorkerRecorder::write);
    }

    @Override
    public void prepare(Map<String, Object> conf, WaitSituation situation) {
        createDelegate(conf, situation).prepare(conf, situation);
    }

    /** Storm 2.0.0 calls this instead, because its enum has another name. */
    public void prepare(Map<String, Object> conf, IWaitStrategy$WAIT_SITUATION situation) throws Exception {
        IWaitStrategy.class.getMethod("prepare", Map.class, IWaitStrategy$WAIT_SITUATION.class)
            .invoke(createDelegate(conf, situation), conf, situation);
    }

    @Override
    public int idle(int idleCounter) throws InterruptedException {
        ExecutorClock clock = ExecutorClock.getCurrent();
        clock.pause();
        int nextCounter = delegate.idle(idleCounter);
        clock.resume();
        return nextCounter;
    }

    private IWaitStrategy createDelegate(Map<String, Object> conf, Object situation) {
        try {
            attach(conf);
        } catch (Throwable error) {
            ErrorLog.UNATTACHED.add(error);
        }
        String key = getStrategyKey(situation.toString());
        Object className = conf.get(getDelegateKey(key));
        delegate = ReflectionUtils.newInstance(className == null ? findClusterStrategy(key) : className.toString());
        return delegate;
    }

    /** Edits {@code conf} on the first call only. Later calls, from other threads, get that map or a copy of it. */
    private static void attach(Map<String, Object> conf) {
        String spoutKey = Config.TOPOLOGY_SPOUT_WAIT_STRATEGY;
        if (conf.containsKey(getDelegateKey(spoutKey))) {
            return;
        }
        Collection<?> userHooks = (Collection<?>) conf.get(Config.TOPOLOGY_AUTO_TASK_HOOKS);
        List<Object> hooks = userHooks == null ? new ArrayList<>() : new ArrayList<>(userHooks);
        hooks.remove(ProbeHook.class.getName());
        hooks.add(ProbeHook.class.getName());
        conf.put(Config.TOPOLOGY_AUTO_TASK_HOOKS, hooks);
        for (String key : new String[] {spoutKey, Config.TOPOLOGY_BOLT_WAIT_STRATEGY}) {
            conf.put(getDelegateKey(key), conf.put(key, NAME));
        }
        conf.computeIfAbsent(getDelegateKey(Config.TOPOLOGY_BACKPRESSURE_WAIT_STRATEGY),
            ignored -> findClusterStrategy(Config.TOPOLOGY_BACKPRESSURE_WAIT_STRATEGY));
    }

    /** Returns the strategy that {@code key} names in storm.yaml, or else in Storm's defaults. */
    private static String findClusterStrategy(String key) {
        Object className = Utils.readStormConfig().get(key);
        return (String) (NAME.equals(className) ? Utils.readDefaultConfig().get(key) : className);
    }

    private static String getStrategyKey(String situation) {
        switch (situation) {
            case "SPOUT_WAIT":
                return Config.TOPOLOGY_SPOUT_WAIT_STRATEGY;
            case "BOLT_WAIT":
                return Config.TOPOLOGY_BOLT_WAIT_STRATEGY;
            default:
                return Config.TOPOLOGY_BACKPRESSURE_WAIT_STRATEGY;
        }
    }

    private static String getDelegateKey(String strategyKey) {
        return strategyKey.replace("topology.", ProbeSettings.PREFIX);
    }
}
