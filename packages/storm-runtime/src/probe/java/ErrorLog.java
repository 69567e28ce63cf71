package dev.tuplescope.probe;

import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.LoggerFactory;

/** Counts the exceptions that the probe keeps from the topology, and writes the first few to the worker's log. */
final class ErrorLog {
    /** For exceptions that occur before a worker has a recorder. */
    static final ErrorLog UNATTACHED = new ErrorLog();

    private static final int MAX_LOGGED_ERRORS = 3;

    private final AtomicLong count = new AtomicLong();

    void add(Throwable error) {
        if (count.incrementAndGet() > MAX_LOGGED_ERRORS) {
            return;
        }
        try {
            LoggerFactory.getLogger(Probe.class)
                .warn("The Tuplescope probe caught an exception, so its recording may be incomplete.", error);
        } catch (Throwable ignored) {
            // Logging calls getMessage, which is user code if a key's hashCode threw the exception.
        }
    }

    long getCount() {
        return count.get();
    }
}
