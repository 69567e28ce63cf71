package dev.tuplescope.probe;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Calls the toString methods of the user's keys. If one is slow, throws or never returns, only this thread is
 * affected, and keys keep the text that {@link KeyText} made from their fields.
 */
final class KeyTextThread extends Thread {
    private static final int MAX_QUEUED_JOBS = 1024;
    private static final long POLL_PERIOD_MS = 100;

    private final Queue<Runnable> jobs = new ConcurrentLinkedQueue<>();
    private final AtomicInteger jobCount = new AtomicInteger();

    KeyTextThread() {
        super("tuplescope-probe-key-text");
        setDaemon(true);
    }

    /** Returns false if the queue is full. */
    boolean offer(Runnable job) {
        if (jobCount.get() >= MAX_QUEUED_JOBS) {
            return false;
        }
        jobCount.incrementAndGet();
        return jobs.add(job);
    }

    @Override
    public void run() {
        try {
            while (true) {
                Thread.sleep(POLL_PERIOD_MS);
                for (int remaining = jobCount.get(); remaining > 0; remaining--) {
                    runNextJob();
                }
            }
        } catch (InterruptedException closed) {
            jobs.clear();
        }
    }

    private void runNextJob() {
        Runnable job = jobs.poll();
        if (job == null) {
            return;
        }
        try {
            job.run();
        } catch (Throwable ignored) {
            // The key keeps its text.
        } finally {
            jobCount.decrementAndGet();
        }
    }
}
