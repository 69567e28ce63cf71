package dev.tuplescope.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.storm.shade.net.minidev.json.JSONValue;

/** Writes the events of launcher-events.ts to the process's standard output, one JSON object per line. */
final class Events {
    private static final int MAX_TEXT_LENGTH = 16_000;
    /** A chain of causes can be circular. */
    private static final int MAX_CAUSE_COUNT = 20;
    /** Distinguishes events from what native code and child processes print. */
    private static final String PREFIX = "tuplescope-event:";
    private static final PrintStream OUTPUT = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);

    private Events() {}

    static void send(Map<String, Object> event) {
        // The leading line break ends a line that another writer has left open.
        OUTPUT.print("\n" + PREFIX + JSONValue.toJSONString(event) + "\n");
    }

    static Map<String, Object> serializeError(Throwable error) {
        List<String> causes = listCauses(error).stream().map(Events::describeCause).toList();
        return Map.of("causes", causes, "stackTrace", truncate(formatStackTrace(error)));
    }

    /** Some exceptions, such as SnakeYAML's and Thrift's, omit their class from {@code toString}. */
    private static String describeCause(Throwable cause) {
        String className = cause.getClass().getName();
        String text = cause.toString();
        return truncate(text.startsWith(className) ? text : className + ": " + text);
    }

    /** Returns {@code error} and its causes, outermost first. */
    static List<Throwable> listCauses(Throwable error) {
        return Stream.iterate(error, Objects::nonNull, Throwable::getCause).limit(MAX_CAUSE_COUNT).toList();
    }

    static String formatStackTrace(Throwable error) {
        StringWriter text = new StringWriter();
        error.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    static String truncate(String text) {
        return text.length() > MAX_TEXT_LENGTH ? text.substring(0, MAX_TEXT_LENGTH) : text;
    }
}
