package dev.tuplescope;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.multilang.BoltMsg;
import org.apache.storm.multilang.ShellMsg;
import org.apache.storm.task.OutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.IRichBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.TupleUtils;

/** A built-in or script bolt. */
public class NodeBolt extends NodeComponent<NodeBolt> implements IRichBolt {
    private static final long serialVersionUID = 1;

    private transient OutputCollector collector;
    /** Includes acked tuples until Node releases them, because a script may ack one again or anchor to it. */
    private transient Map<Object, Tuple> pendingTuples;
    private transient long lastId;

    public NodeBolt(String type) {
        super(type);
    }

    @Override
    NodeBolt self() {
        return this;
    }

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context, OutputCollector collector) {
        this.collector = collector;
        pendingTuples = new HashMap<>();
        launchProcess(conf, context);
    }

    @Override
    public void execute(Tuple input) {
        BoltMsg message = new BoltMsg();
        message.setId(Long.toString(++lastId));
        message.setComp(input.getSourceComponent());
        message.setStream(input.getSourceStreamId());
        message.setTask(input.getSourceTask());
        message.setTuple(input.getValues().stream().map(FieldValues::toNode).toList());
        if (!TupleUtils.isTick(input)) {
            pendingTuples.put(message.getId(), input);
        }
        sendRequest(process -> process.writeBoltMsg(message), this::handleMessage);
    }

    private void handleMessage(ShellMsg message) {
        switch (message.getCommand()) {
            case "ack" -> collector.ack(pendingTuples.get(message.getId()));
            case "fail" -> collector.fail(pendingTuples.get(message.getId()));
            case "release" -> pendingTuples.remove(message.getId());
            case "ackAndRelease" -> collector.ack(pendingTuples.remove(message.getId()));
            default -> emit(message);
        }
    }

    private void emit(ShellMsg message) {
        List<String> anchorIds = message.getAnchors();
        List<Tuple> anchors = anchorIds == null ? List.of() : anchorIds.stream().map(pendingTuples::get).toList();
        Integer targetTask = getIntegerParam(message);
        if (targetTask == null) {
            collector.emit(message.getStream(), anchors, convertValues(message));
        } else {
            collector.emitDirect(targetTask, message.getStream(), anchors, convertValues(message));
        }
    }

    @Override
    public void cleanup() {
        stopProcess();
    }
}
