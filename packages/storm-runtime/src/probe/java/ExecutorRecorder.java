package dev.tuplescope.probe;

import org.apache.storm.task.TopologyContext;

/** An executor's tasks and thread. Storm prepares hooks on another thread, so the first event identifies it. */
final class ExecutorRecorder {
    private static final String DATA_KEY = ExecutorRecorder.class.getName();

    private final int firstTask;
    private int lastTask;
    private String threadNameSuffix;
    private Thread thread;
    private long threadCpuNs;
    /** Only the executor's thread may use it. */
    ExecutorClock clock;

    private ExecutorRecorder(int firstTask) {
        this.firstTask = firstTask;
    }

    /** Adds the task of {@code context} to its executor. Storm prepares an executor's tasks in ascending order. */
    static ExecutorRecorder addTask(TopologyContext context) {
        ExecutorRecorder executor = (ExecutorRecorder) context.getExecutorData(DATA_KEY);
        if (executor == null) {
            executor = new ExecutorRecorder(context.getThisTaskId());
            context.setExecutorData(DATA_KEY, executor);
        }
        executor.lastTask = context.getThisTaskId();
        executor.threadNameSuffix = "-executor[" + executor.firstTask + ", " + executor.lastTask + "]";
        return executor;
    }

    /** Called from an event that only the executor's thread can cause. */
    void bindCurrentThread() {
        if (thread == null) {
            clock = ExecutorClock.getCurrent();
            thread = Thread.currentThread();
        }
    }

    boolean isCurrentThread() {
        if (thread == null && Thread.currentThread().getName().endsWith(threadNameSuffix)) {
            bindCurrentThread();
        }
        return thread == Thread.currentThread();
    }

    JsonObject serialize() {
        if (thread != null) {
            threadCpuNs = Math.max(threadCpuNs, CpuTime.readThread(thread.getId()));
        }
        return new JsonObject()
            .with("firstTask", firstTask).with("lastTask", lastTask).with("threadCpuUs", threadCpuNs / 1000);
    }
}
