package dev.tuplescope.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.storm.generated.Grouping;
import org.apache.storm.task.TopologyContext;

/** One subscription to a stream, as seen from the senders in this worker. */
final class EdgeRecorder {
    final int firstTarget;
    /** Null if the edge has no key. */
    final KeySampler keys;
    private final int targetCount;
    private final String from;
    private final String stream;
    private final String to;
    private final Map<Integer, Counters> countsBySender = new TreeMap<>();

    EdgeRecorder(TopologyContext context, String stream, String to, Grouping grouping, WorkerRecorder worker) {
        this.from = context.getThisComponentId();
        this.stream = stream;
        this.to = to;
        List<Integer> targets = context.getComponentTasks(to);
        firstTarget = targets.isEmpty() ? 0 : Collections.min(targets);
        targetCount = targets.size();
        List<String> streamFields = context.getComponentOutputFields(from, stream).toList();
        String namedField = worker.settings.findKeyField(from, to, streamFields);
        List<String> keyFields = namedField != null
            ? Collections.singletonList(namedField) : TopologyGraph.getKeyFields(grouping, streamFields);
        keys = keyFields.isEmpty() ? null : new KeySampler(this, keyFields, streamFields, worker);
    }

    /** Returns the counters of {@code task}, by target task index. */
    Counters addSender(int task) {
        return countsBySender.computeIfAbsent(task, ignored -> new Counters(targetCount));
    }

    /** {@code task} is null for a direct emit to a task that does not subscribe. */
    boolean hasTarget(Integer task) {
        return task != null && task >= firstTarget && task < firstTarget + targetCount;
    }

    JsonObject serialize() {
        List<Object> senders = new ArrayList<>();
        countsBySender.forEach((task, counts) -> senders.add(new JsonObject()
            .with("task", task).with("counts", IntStream.range(0, targetCount).mapToLong(counts::get).toArray())));
        return new JsonObject().with("from", from).with("stream", stream).with("to", to).with("senders", senders)
            .with("keys", keys == null ? null : keys.serialize());
    }
}
