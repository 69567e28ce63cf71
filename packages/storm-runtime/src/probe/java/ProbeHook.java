package dev.tuplescope.probe;

import java.util.Map;
import org.apache.storm.hooks.BaseTaskHook;
import org.apache.storm.hooks.info.BoltAckInfo;
import org.apache.storm.hooks.info.BoltExecuteInfo;
import org.apache.storm.hooks.info.BoltFailInfo;
import org.apache.storm.hooks.info.EmitInfo;
import org.apache.storm.hooks.info.SpoutAckInfo;
import org.apache.storm.hooks.info.SpoutFailInfo;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Tuple;

/** The boundary between Storm and the probe: it passes a task's events on, and lets no exception back. */
public final class ProbeHook extends BaseTaskHook {
    private WorkerRecorder worker;
    /** Null for the worker's system task, and if {@link #prepare} failed. */
    private TaskRecorder task;

    @Override
    public void prepare(Map<String, Object> conf, TopologyContext context) {
        try {
            if (context.getThisTaskId() >= 0) {
                worker = WorkerRecorder.getOrCreate(conf, context);
                task = worker.addTask(context);
            }
        } catch (Throwable error) {
            ErrorLog.UNATTACHED.add(error);
        }
    }

    @Override
    public void cleanup() {
        try {
            if (worker != null) {
                worker.closeTask();
            }
        } catch (Throwable error) {
            worker.errors.add(error);
        }
    }

    @Override
    public void emit(EmitInfo info) {
        try {
            if (task != null) {
                task.recordEmit(info.stream, info.values, info.outTasks);
            }
        } catch (Throwable error) {
            worker.errors.add(error);
        }
    }

    @Override
    public void boltExecute(BoltExecuteInfo info) {
        try {
            if (task != null) {
                task.recordExecute(info.tuple);
            }
        } catch (Throwable error) {
            worker.errors.add(error);
        }
    }

    @Override
    public void boltAck(BoltAckInfo info) {
        recordOutcome(TaskRecorder.ACKED, info.tuple, info.processLatencyMs);
    }

    @Override
    public void boltFail(BoltFailInfo info) {
        recordOutcome(TaskRecorder.FAILED, info.tuple, null);
    }

    @Override
    public void spoutAck(SpoutAckInfo info) {
        recordOutcome(TaskRecorder.ACKED, null, info.completeLatencyMs);
    }

    @Override
    public void spoutFail(SpoutFailInfo info) {
        recordOutcome(TaskRecorder.FAILED, null, null);
    }

    private void recordOutcome(int counter, Tuple input, Long latencyMs) {
        try {
            if (task != null) {
                task.recordOutcome(counter, input, latencyMs == null ? -1 : latencyMs);
            }
        } catch (Throwable error) {
            worker.errors.add(error);
        }
    }
}
