package dev.tuplescope;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.Utils;

/** Counts one task's emits by target task, without sampling. A local cluster runs all instances in one JVM. */
public class SentHook extends BaseTaskHook {
    static final Queue<SentHook> INSTANCES = new ConcurrentLinkedQueue<>();

    private final Map<String, long[]> copiesByStream = new HashMap<>();
    private TopologyContext context;
    private long emitCount;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context) {
        this.context = context;
        if (!Utils.isSystemId(context.getThisComponentId())) {
            INSTANCES.add(this);
        }
    }

    @Override
    public void emit(EmitInfo info) {
        if (!Utils.isSystemId(info.stream)) {
            recordEmit(info);
        }
    }

    private synchronized void recordEmit(EmitInfo info) {
        emitCount++;
        long[] copies = copiesByStream.computeIfAbsent(info.stream,
            stream -> new long[context.getTaskToComponent().size() + 1]);
        for (Integer task : info.outTasks) {
            // A null task id denotes a direct emit that Storm dropped.
            if (task != null) {
                copies[task]++;
            }
        }
    }

    synchronized Map<String, Object> createReport() {
        List<Object> copyCounts = new ArrayList<>();
        copiesByStream.forEach((stream, copies) -> {
            for (int task = 0; task < copies.length; task++) {
                if (copies[task] > 0) {
                    copyCounts.add(List.of(stream, task, copies[task]));
                }
            }
        });
        long busyNanos = context.getTaskData(NodeComponent.BUSY_NANOS) instanceof Number nanos ? nanos.longValue() : 0;
        return Map.of(
            "task", context.getThisTaskId(), "emits", emitCount, "copies", copyCounts, "busyMs", busyNanos / 1e6);
    }
}
