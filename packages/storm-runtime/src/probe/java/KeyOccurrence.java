package dev.tuplescope.probe;

/** The key of one sampled tuple, read on the emitting thread before the user's code can change it. */
final class KeyOccurrence {
    final Object[] values;
    final int[] valueHashes;
    /** Equal to Arrays.deepHashCode(values), which is the hash of a fields grouping. */
    final int hash;
    final KeyFingerprint fingerprint;
    /** The number of tuples that this one stands for. */
    final int weight;
    final int[] targets;
    private KeyDescription description;

    KeyOccurrence(Object[] values, int weight, int[] targets) {
        this.values = values;
        this.weight = weight;
        this.targets = targets;
        valueHashes = new int[values.length];
        int listHash = 1;
        for (int index = 0; index < values.length; index++) {
            valueHashes[index] = KeyFingerprint.hashValue(values[index]);
            listHash = 31 * listHash + valueHashes[index];
        }
        hash = listHash;
        fingerprint = new KeyFingerprint(values, hash);
    }

    /** The first call must be on the emitting thread. */
    KeyDescription describe() {
        if (description == null) {
            description = new KeyDescription(this);
        }
        return description;
    }
}
