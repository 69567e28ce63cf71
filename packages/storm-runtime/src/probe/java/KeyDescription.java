package dev.tuplescope.probe;

import java.util.Arrays;

/** A key's texts, types and hashes. It holds no reference to the user's objects. */
final class KeyDescription {
    final int hash;
    /** True if a value has a toString of its own that is not yet queued for {@link #applyToString}. */
    boolean needsToString;
    private final long id;
    private final int[] valueHashes;
    private final String[] types;
    private final KeyFingerprint fingerprint;
    private volatile String[] texts;

    KeyDescription(KeyOccurrence key) {
        hash = key.hash;
        valueHashes = key.valueHashes;
        fingerprint = key.fingerprint;
        types = new String[key.values.length];
        String[] fieldTexts = new String[types.length];
        boolean hasEnum = false;
        boolean isTruncated = false;
        for (int index = 0; index < types.length; index++) {
            Object value = key.values[index];
            types[index] = value == null ? "null" : KeyClass.of(value).name;
            if (value instanceof String) {
                fieldTexts[index] = KeyText.truncate((String) value);
                isTruncated |= ((String) value).length() > KeyText.MAX_LENGTH;
            } else if (value != null) {
                KeyText text = new KeyText(value);
                fieldTexts[index] = text.toString();
                hasEnum |= text.hasEnum;
                isTruncated |= text.isTruncated();
                needsToString |= KeyText.prefersToString(value);
            }
        }
        texts = fieldTexts;
        // A custom hashCode that includes an enum's differs between workers, and so would an id that depends on it.
        boolean isIdFromText = hasEnum && !isTruncated && fingerprint.unstableCause == null;
        id = isIdFromText ? KeyFingerprint.toId(KeyFingerprint.visitText(Arrays.toString(texts))) : fingerprint.id;
    }

    /** Replaces texts with the results of toString, unless the user's code has since changed {@code values}. */
    void applyToString(Object[] values) {
        String[] newTexts = texts.clone();
        for (int index = 0; index < values.length; index++) {
            if (KeyText.prefersToString(values[index])) {
                newTexts[index] = KeyText.truncate(values[index].toString());
            }
        }
        if (new KeyFingerprint(values, hash).id == fingerprint.id) {
            texts = newTexts;
        }
    }

    JsonObject serialize(boolean isHashesOnly) {
        JsonObject unstableHash = fingerprint.unstableCause == null
            ? null : new JsonObject().with("cause", fingerprint.unstableCause).with("type", fingerprint.unstableType);
        return new JsonObject().with("id", id).with("values", isHashesOnly ? null : Arrays.asList(texts))
            .with("types", Arrays.asList(types)).with("valueHashes", Arrays.stream(valueHashes).asLongStream().toArray())
            .with("hash", hash).with("unstableHash", unstableHash);
    }
}
