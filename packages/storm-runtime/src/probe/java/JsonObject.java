package dev.tuplescope.probe;

import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON object and its writer. Storm's own JSON library is shaded, under a name that differs between releases. */
final class JsonObject extends LinkedHashMap<String, Object> {
    private static final long serialVersionUID = 1;

    /** Sets a property, or removes it if {@code value} is null. */
    JsonObject with(String name, Object value) {
        if (value == null) {
            remove(name);
        } else {
            put(name, value);
        }
        return this;
    }

    /** Returns JSON text that has only ASCII characters. */
    String toJson() {
        StringBuilder json = new StringBuilder();
        appendValue(json, this);
        return json.toString();
    }

    private static void appendValue(StringBuilder json, Object value) {
        if (value instanceof String) {
            appendString(json, (String) value);
        } else if (value instanceof Map) {
            json.append('{');
            ((Map<?, ?>) value).forEach((name, element) -> {
                appendString(json, name.toString());
                appendValue(json.append(':'), element);
                json.append(',');
            });
            close(json, '}');
        } else if (value instanceof Iterable) {
            json.append('[');
            for (Object element : (Iterable<?>) value) {
                appendValue(json, element);
                json.append(',');
            }
            close(json, ']');
        } else if (value instanceof long[]) {
            json.append('[');
            for (long element : (long[]) value) {
                json.append(element).append(',');
            }
            close(json, ']');
        } else {
            json.append(value);
        }
    }

    /** Replaces the trailing comma, if there is one, with {@code bracket}. */
    private static void close(StringBuilder json, char bracket) {
        if (json.charAt(json.length() - 1) == ',') {
            json.setLength(json.length() - 1);
        }
        json.append(bracket);
    }

    private static void appendString(StringBuilder json, String text) {
        json.append('"');
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            if (character < ' ' || character > '~' || character == '"' || character == '\\') {
                json.append("\\u").append(Integer.toHexString(0x10000 | character), 1, 5);
            } else {
                json.append(character);
            }
        }
        json.append('"');
    }
}
