package dev.tuplescope.probe;

import java.util.List;

/** What one task emits on one stream: the number of emits, and of tuples for each target task. */
final class StreamRecorder {
    private final EdgeRecorder[] edges;
    /** For each of {@code edges}, the counts by target task index. */
    private final Counters[] targetCounts;
    private final Counters emitCount = new Counters(1);

    StreamRecorder(int senderTask, List<EdgeRecorder> edges) {
        this.edges = edges.toArray(new EdgeRecorder[0]);
        targetCounts = edges.stream().map(edge -> edge.addSender(senderTask)).toArray(Counters[]::new);
    }

    /** {@code targets} has the tasks of all subscribers. */
    void record(List<Object> values, List<Integer> targets, boolean isExecutorThread) {
        emitCount.add(0, 1, isExecutorThread);
        for (int targetIndex = 0; targetIndex < targets.size(); targetIndex++) {
            Integer target = targets.get(targetIndex);
            for (int index = 0; index < edges.length; index++) {
                if (edges[index].hasTarget(target)) {
                    targetCounts[index].add(target - edges[index].firstTarget, 1, isExecutorThread);
                    break;
                }
            }
        }
        for (EdgeRecorder edge : edges) {
            if (edge.keys != null) {
                edge.keys.sample(values, targets);
            }
        }
    }

    long getEmitted() {
        return emitCount.get(0);
    }

    long getAsyncEmitted() {
        return emitCount.getAsync(0);
    }
}
