package dev.tuplescope.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.LogManager;
import org.apache.logging.log4j.core.LogEvent;
import org.apache.logging.log4j.core.Logger;
import org.apache.logging.log4j.core.appender.AbstractAppender;
import org.apache.logging.log4j.core.config.Property;

/**
 * Collects what the program logs and prints, and sends the latest lines in batches. Older lines are only counted, so a
 * bolt that prints every tuple neither blocks on the pipe nor displaces an error.
 */
final class ProgramLog {
    private static final int FLUSH_INTERVAL_MS = 200;
    private static final int MAX_LINES_PER_LEVEL = 200;
    private static final int MAX_PRINTED_LINE_BYTES = 2000;

    private record Line(long order, long timeMs, String thread, String level, String message, Throwable error) {
        Map<String, Object> serialize() {
            String text = error == null ? message : message + "\n" + Events.formatStackTrace(error);
            return Map.of("timeMs", timeMs, "thread", thread, "level", level, "message", Events.truncate(text.stripTrailing()));
        }
    }

    private static final Map<String, Deque<Line>> LINES_BY_LEVEL =
        Map.of("info", new ArrayDeque<>(), "warn", new ArrayDeque<>(), "error", new ArrayDeque<>());
    private static final ThreadLocal<Throwable> LAST_ERROR = new ThreadLocal<>();
    private static long lineCount;

    private ProgramLog() {}

    static void install() {
        PrintStream output = new PrintStream(new LineCollector(), true, UTF_8);
        System.setOut(output);
        System.setErr(output);
        Appender appender = new Appender();
        appender.start();
        ((Logger) LogManager.getRootLogger()).addAppender(appender);
        Thread.ofPlatform().daemon().name("tuplescope-log").start(() -> {
            while (true) {
                Launcher.sleep(FLUSH_INTERVAL_MS);
                flush();
            }
        });
    }

    /** Returns the last exception that the current thread logged as an error, or null. Storm logs one before it exits. */
    static Throwable getLastError() {
        return LAST_ERROR.get();
    }

    static synchronized void flush() {
        List<Line> lines;
        long totalCount;
        synchronized (LINES_BY_LEVEL) {
            lines = LINES_BY_LEVEL.values().stream().flatMap(Deque::stream).sorted(Comparator.comparing(Line::order)).toList();
            LINES_BY_LEVEL.values().forEach(Deque::clear);
            totalCount = lineCount;
        }
        if (!lines.isEmpty()) {
            Events.send(Map.of("type", "log", "totalCount", totalCount, "lines", lines.stream().map(Line::serialize).toList()));
        }
    }

    private static void addLine(String level, String message, Throwable error) {
        synchronized (LINES_BY_LEVEL) {
            Deque<Line> lines = LINES_BY_LEVEL.get(level);
            if (lines.size() == MAX_LINES_PER_LEVEL) {
                lines.removeFirst();
            }
            lines.add(new Line(lineCount++, System.currentTimeMillis(), Thread.currentThread().getName(), level, message, error));
        }
    }

    private static final class Appender extends AbstractAppender {
        Appender() {
            super("tuplescope", null, null, true, Property.EMPTY_ARRAY);
        }

        @Override
        public void append(LogEvent event) {
            String message = String.valueOf(event.getMessage().getFormattedMessage());
            Throwable error = event.getThrown();
            boolean isError = event.getLevel().isMoreSpecificThan(Level.ERROR);
            if (isError && error != null) {
                // For one failure, Storm logs the exception twice, and then a new one for its exit.
                if (message.startsWith("Halting process") && LAST_ERROR.get() != null
                    || Events.listCauses(error).contains(LAST_ERROR.get())) {
                    return;
                }
                LAST_ERROR.set(error);
            }
            addLine(isError ? "error" : event.getLevel() == Level.WARN ? "warn" : "info", message, error);
        }
    }

    private static final class LineCollector extends OutputStream {
        private final ThreadLocal<ByteArrayOutputStream> partialLine = ThreadLocal.withInitial(ByteArrayOutputStream::new);

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            ByteArrayOutputStream line = partialLine.get();
            for (int index = offset; index < offset + length; index++) {
                if (bytes[index] == '\n') {
                    String text = line.toString(UTF_8).stripTrailing();
                    // A progress bar overwrites its line after each carriage return.
                    addLine("info", text.substring(text.lastIndexOf('\r') + 1), null);
                    line.reset();
                } else if (line.size() < MAX_PRINTED_LINE_BYTES) {
                    line.write(bytes[index]);
                }
            }
        }
    }
}
