package dev.tuplescope;

import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import org.apache.storm.multilang.ShellMsg;
import org.apache.storm.multilang.SpoutMsg;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IRichSpout;

/** A built-in or script spout. */
public class NodeSpout extends NodeComponent<NodeSpout> implements IRichSpout {
    private static final long serialVersionUID = 1;

    private transient SpoutOutputCollector collector;
    /** Acks deferred until nextTuple. With no ackers, Storm acks inside emit, while a response is being read. */
    private transient Queue<Object> deferredAcks;
    private transient boolean requestInProgress;
    private transient long nextPollNanos;

    public NodeSpout(String type) {
        super(type);
    }

    @Override
    NodeSpout self() {
        return this;
    }

    @Override
    public void open(Map<String, Object> conf, TopologyContext context, SpoutOutputCollector collector) {
        this.collector = collector;
        deferredAcks = new ArrayDeque<>();
        nextPollNanos = System.nanoTime();
        launchProcess(conf, context);
    }

    @Override
    public void nextTuple() {
        for (int remaining = deferredAcks.size(); remaining > 0; remaining--) {
            sendCommand("ack", deferredAcks.remove());
        }
        if (System.nanoTime() - nextPollNanos >= 0) {
            sendCommand("next", null);
        }
    }

    @Override
    public void ack(Object id) {
        if (requestInProgress) {
            deferredAcks.add(id);
        } else {
            sendCommand("ack", id);
        }
    }

    @Override
    public void fail(Object id) {
        sendCommand("fail", id);
    }

    private void sendCommand(String command, Object id) {
        SpoutMsg message = new SpoutMsg();
        message.setCommand(command);
        message.setId(id);
        requestInProgress = true;
        Integer delayMillis = getIntegerParam(sendRequest(process -> process.writeSpoutMsg(message), this::emit));
        requestInProgress = false;
        nextPollNanos = System.nanoTime() + (delayMillis == null ? 0 : delayMillis * 1_000_000L);
    }

    private void emit(ShellMsg message) {
        Integer targetTask = getIntegerParam(message);
        if (targetTask == null) {
            collector.emit(message.getStream(), convertValues(message), message.getId());
        } else {
            collector.emitDirect(targetTask, message.getStream(), convertValues(message), message.getId());
        }
    }

    @Override
    public void activate() {}

    @Override
    public void deactivate() {}

    @Override
    public void close() {
        stopProcess();
    }
}
