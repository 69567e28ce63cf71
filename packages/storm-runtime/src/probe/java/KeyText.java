package dev.tuplescope.probe;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Formats a value from its fields, as a record's toString does. It calls no toString of the user's. */
final class KeyText {
    static final int MAX_LENGTH = 100;

    private final StringBuilder text = new StringBuilder();
    /** True if an enum was found at any depth. */
    boolean hasEnum;

    KeyText(Object value) {
        append(value);
    }

    static String truncate(CharSequence text) {
        if (text.length() <= MAX_LENGTH) {
            return text.toString();
        }
        int length = Character.isHighSurrogate(text.charAt(MAX_LENGTH - 1)) ? MAX_LENGTH - 1 : MAX_LENGTH;
        return text.subSequence(0, length) + "\u2026";
    }

    /** True for a value whose own toString may describe it better than its fields do. */
    static boolean prefersToString(Object value) {
        if (value == null || value instanceof Enum || value instanceof Collection || value instanceof Map) {
            return false;
        }
        KeyClass keyClass = KeyClass.of(value);
        return keyClass.hasCustomToString && !keyClass.isJdkValue;
    }

    boolean isTruncated() {
        return text.length() > MAX_LENGTH;
    }

    @Override
    public String toString() {
        return truncate(text);
    }

    /** Every level of nesting adds text, so the length limit also ends a cycle. */
    private void append(Object value) {
        if (isTruncated()) {
            return;
        }
        if (value instanceof Enum) {
            hasEnum = true;
            text.append(((Enum<?>) value).name());
        } else if (value == null || KeyClass.of(value).isJdkValue) {
            String valueText = String.valueOf(value);
            text.append(valueText, 0, Math.min(valueText.length(), MAX_LENGTH + 1));
        } else if (value instanceof byte[]) {
            appendBytes((byte[]) value);
        } else if (value.getClass().isArray()) {
            appendAll('[', IntStream.range(0, Array.getLength(value)).mapToObj(index -> Array.get(value, index)).iterator(), ']');
        } else if (value instanceof Collection) {
            appendAll('[', ((Collection<?>) value).iterator(), ']');
        } else if (value instanceof Map) {
            appendAll('{', ((Map<?, ?>) value).entrySet().iterator(), '}');
        } else if (value instanceof Map.Entry) {
            append(((Map.Entry<?, ?>) value).getKey());
            text.append('=');
            append(((Map.Entry<?, ?>) value).getValue());
        } else if (value instanceof Optional) {
            text.append("Optional[");
            append(((Optional<?>) value).orElse(null));
            text.append(']');
        } else {
            appendFields(value, KeyClass.of(value));
        }
    }

    /** Bytes are shown as text if they are printable ASCII, and otherwise in hexadecimal. */
    private void appendBytes(byte[] bytes) {
        int length = Math.min(bytes.length, MAX_LENGTH + 1);
        if (IntStream.range(0, length).allMatch(index -> bytes[index] >= ' ' && bytes[index] <= '~')) {
            text.append(new String(bytes, 0, length, US_ASCII));
            return;
        }
        text.append("0x");
        for (int index = 0; index < length; index++) {
            text.append(Character.forDigit(bytes[index] >> 4 & 15, 16)).append(Character.forDigit(bytes[index] & 15, 16));
        }
    }

    private void appendAll(char opening, Iterator<?> elements, char closing) {
        text.append(opening);
        while (elements.hasNext() && !isTruncated()) {
            append(elements.next());
            text.append(elements.hasNext() ? ", " : "");
        }
        text.append(closing);
    }

    private void appendFields(Object value, KeyClass keyClass) {
        text.append(keyClass.simpleName).append('[');
        List<Object> values = keyClass.readFields(value);
        for (int index = 0; index < values.size() && !isTruncated(); index++) {
            text.append(index == 0 ? "" : ", ").append(keyClass.fields.get(index).getName()).append('=');
            append(values.get(index));
        }
        text.append(']');
    }
}
