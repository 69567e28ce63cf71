package dev.tuplescope.probe;

import java.io.IOException;
import java.io.RandomAccessFile;

/** The time for which a thread has been runnable without a core, as Linux's scheduler counts it. */
final class CoreWaitTime {
    private final byte[] buffer = new byte[64];
    /** Opened by the first read, on the thread to measure. It is closed when it is garbage collected. */
    private RandomAccessFile file;
    private boolean isUnavailable;

    /** Returns nanoseconds, or 0 where the time is not available. */
    long read() {
        if (isUnavailable) {
            return 0;
        }
        try {
            if (file == null) {
                file = new RandomAccessFile("/proc/thread-self/schedstat", "r");
            }
            file.seek(0);
            return parseSecondNumber(file.read(buffer));
        } catch (IOException | SecurityException error) {
            isUnavailable = true;
            return 0;
        }
    }

    private long parseSecondNumber(int length) {
        long value = 0;
        int spaceCount = 0;
        for (int index = 0; index < length; index++) {
            if (buffer[index] == ' ') {
                spaceCount++;
            } else if (spaceCount == 1) {
                value = value * 10 + buffer[index] - '0';
            }
        }
        return value;
    }
}
