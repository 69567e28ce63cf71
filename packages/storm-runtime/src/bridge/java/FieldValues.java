package dev.tuplescope;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.storm.shade.net.minidev.json.JSONAware;

/** Converts field values. JSON has one number type, but Storm hashes Integer, Long and Double differently. */
final class FieldValues {
    private static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

    private FieldValues() {}

    static String parseName(String field) {
        return field.substring(0, field.lastIndexOf(':'));
    }

    static String parseType(String field) {
        return field.substring(field.lastIndexOf(':') + 1);
    }

    static Object fromNode(Object cell, String type) {
        if (cell == null) {
            return null;
        }
        return switch (type) {
            case "int" -> Integer.valueOf(cell.toString());
            case "long" -> Long.valueOf(cell.toString());
            case "double" -> Double.valueOf(cell.toString());
            case "boolean" -> Boolean.valueOf(cell.toString());
            case "object" -> createObject(cell.toString());
            default -> cell.toString();
        };
    }

    /** Returns a value that Kryo can serialize, and whose hash code is the one after the last "@" of {@code text}. */
    private static List<Object> createObject(String text) {
        int hash = Integer.parseUnsignedInt(text.substring(text.lastIndexOf('@') + 1), 16);
        return new ArrayList<>(List.of(text, hash - List.of(text, 0).hashCode()));
    }

    /** Returns the text that {@code createObject} made {@code value} from, or else its string form. */
    private static String formatValue(Object value) {
        return value instanceof List<?> list && list.size() == 2 && list.get(0) instanceof String text
            && text.endsWith("@%08x".formatted(list.hashCode())) ? text : value.toString();
    }

    /** Returns {@code value} if JSON represents it exactly, and otherwise its string form. */
    static Object toNode(Object value) {
        if (value == null || value instanceof Integer || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Long longValue && longValue >= -MAX_SAFE_INTEGER && longValue <= MAX_SAFE_INTEGER) {
            return value;
        }
        String text = formatValue(value);
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return escapeCodeUnits(text);
            }
        }
        return text;
    }

    /** Escapes every code unit: UTF-8 would replace an unpaired surrogate with "?", which changes the hash. */
    private static JSONAware escapeCodeUnits(String text) {
        return () -> text.chars()
            .mapToObj(codeUnit -> "\\u" + Integer.toHexString(0x10000 | codeUnit).substring(1))
            .collect(Collectors.joining("", "\"", "\""));
    }
}
