package dev.tuplescope.probe;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Computes a key's id from its content, so that equal keys have one id even where their hashes differ, and keys that
 * only collide do not. It also finds the part of a key that makes its hash unstable.
 */
final class KeyFingerprint {
    static final int ID_BITS = 52;
    /** Bounds the work for a large or cyclic key. */
    private static final int MAX_VISITED_VALUES = 128;
    private static final int MAX_VISITED_CHARACTERS = 256;

    final long id;
    /** "enum" or "identity", or null if no such part was found. */
    String unstableCause;
    String unstableType;
    private int remainingValues = MAX_VISITED_VALUES;

    /** {@code hash} tells apart keys that differ beyond the visited values, unless it is unstable. */
    KeyFingerprint(Object[] values, int hash) {
        long content = 0;
        for (Object value : values) {
            content = mix(content, visit(value, true));
        }
        id = toId(unstableCause == null && remainingValues < 0 ? mix(content, hash) : content);
    }

    static long toId(long fingerprint) {
        return fingerprint >>> (Long.SIZE - ID_BITS);
    }

    /** Returns the hash that Arrays.deepHashCode takes for {@code value} as an element. */
    static int hashValue(Object value) {
        if (value == null) {
            return 0;
        }
        return value.getClass().isArray() ? Arrays.deepHashCode(new Object[] {value}) - 31 : value.hashCode();
    }

    static long visitText(String text) {
        long state = mix(text.length(), text.hashCode());
        for (int index = Math.min(text.length(), MAX_VISITED_CHARACTERS) - 1; index >= 0; index--) {
            state = (state ^ text.charAt(index)) * 0x100000001B3L;
        }
        return mix(state, 0);
    }

    /** {@code isDeepHashed} is true where Arrays.deepHashCode hashes an array by its content. */
    private long visit(Object value, boolean isDeepHashed) {
        if (--remainingValues < 0 || value == null) {
            return 0;
        }
        if (value instanceof String) {
            return visitText((String) value);
        }
        if (value instanceof Long || value instanceof Integer) {
            return mix(value instanceof Long ? 1 : 2, ((Number) value).longValue());
        }
        KeyClass keyClass = KeyClass.of(value);
        if (value instanceof Enum) {
            markUnstable("enum", keyClass);
            return mix(keyClass.name.hashCode(), visitText(((Enum<?>) value).name()));
        }
        boolean isArray = value.getClass().isArray();
        if (keyClass.hasIdentityHash && !(isArray && isDeepHashed)) {
            markUnstable("identity", keyClass);
        }
        if (isArray) {
            return value instanceof Object[]
                ? visitAll(Arrays.asList((Object[]) value), isDeepHashed, true) : visitPrimitiveArray(value);
        }
        if (value instanceof Collection) {
            return visitAll((Collection<?>) value, false, value instanceof List);
        }
        if (value instanceof Map) {
            return visitAll(((Map<?, ?>) value).entrySet(), false, false);
        }
        if (value instanceof Map.Entry) {
            return mix(visit(((Map.Entry<?, ?>) value).getKey(), false), visit(((Map.Entry<?, ?>) value).getValue(), false));
        }
        if (value instanceof Optional) {
            return mix(3, visit(((Optional<?>) value).orElse(null), false));
        }
        return mix(keyClass.name.hashCode(), visitObject(value, keyClass));
    }

    private long visitObject(Object value, KeyClass keyClass) {
        if (value instanceof Double) {
            return Double.doubleToLongBits((Double) value);
        }
        if (keyClass.hasIdentityHash && keyClass.isJdkValue) {
            return visitText(value.toString());
        }
        // A custom hashCode may leave fields out, so only it can say which objects are equal.
        return keyClass.hasIdentityHash || keyClass.hasRecordHash
            ? visitAll(keyClass.readFields(value), false, true) : value.hashCode();
    }

    private long visitPrimitiveArray(Object array) {
        int length = Array.getLength(array);
        long state = mix(hashValue(array), length);
        if (array instanceof byte[]) {
            for (int index = Math.min(length, MAX_VISITED_CHARACTERS) - 1; index >= 0; index--) {
                state = (state ^ ((byte[]) array)[index]) * 0x100000001B3L;
            }
            return state;
        }
        for (int index = 0; index < length && remainingValues >= 0; index++) {
            state = mix(state, visit(Array.get(array, index), false));
        }
        return state;
    }

    private long visitAll(Collection<?> elements, boolean isDeepHashed, boolean isOrdered) {
        long state = 4;
        for (Object element : elements) {
            if (remainingValues < 0) {
                break;
            }
            long fingerprint = visit(element, isDeepHashed);
            state = isOrdered ? mix(state, fingerprint) : state + mix(0, fingerprint);
        }
        return state;
    }

    private void markUnstable(String cause, KeyClass keyClass) {
        if (unstableCause == null) {
            unstableCause = cause;
            unstableType = keyClass.name;
        }
    }

    /** SplitMix64's finalizer. Ids must be uniform, because the smallest ones estimate the number of keys. */
    private static long mix(long state, long value) {
        long bits = (state + 1) * 0x9E3779B97F4A7C15L + value;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
