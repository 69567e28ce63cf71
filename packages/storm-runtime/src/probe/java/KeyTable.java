package dev.tuplescope.probe;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Summarizes an edge's keys in bounded memory: the heavy keys (Misra-Gries, which misses at most 1/CAPACITY of the
 * tuples for any key), a reservoir of hashes, and the smallest ids (which estimate the number of keys). Not thread-safe.
 */
final class KeyTable {
    private static final int CAPACITY = 1024;
    /** If not all keys fit in a recording, light ones are listed only up to this many. The reservoir stands for them. */
    private static final int MIN_LISTED_KEYS = 256;
    private static final int RESERVOIR_SIZE = 4096;
    private static final int SMALLEST_ID_COUNT = 256;
    /** The error bound of a sampled count, in standard deviations. */
    private static final int ERROR_DEVIATIONS = 4;

    private final int fieldCount;
    private final Map<Long, KeyCount> countsById = new HashMap<>();
    private final TreeSet<Long> smallestIds = new TreeSet<>();
    private long idThreshold = Long.MAX_VALUE;
    private final int[] reservoir;
    private int reservoirSize;
    private long tupleCount;
    private int maxWeight = 1;
    /** No evicted key had a higher count. */
    private long evictionThreshold;

    KeyTable(int fieldCount) {
        this.fieldCount = fieldCount;
        reservoir = new int[RESERVOIR_SIZE * fieldCount];
    }

    /** Returns the key's entry if it may be listed, and otherwise null. */
    KeyCount add(KeyOccurrence key) {
        Long id = key.fingerprint.id;
        KeyCount entry = countsById.get(id);
        if (entry == null) {
            if (countsById.size() == 2 * CAPACITY) {
                evictLighterHalf();
            }
            entry = new KeyCount(key.describe(), evictionThreshold);
            countsById.put(id, entry);
            addId(id);
        }
        entry.add(key);
        tupleCount += key.weight;
        maxWeight = Math.max(maxWeight, key.weight);
        addToReservoir(key);
        return isListable(entry) ? entry : null;
    }

    /** Once keys are being evicted, a key that was seen once is only one of the most recent. */
    private boolean isListable(KeyCount entry) {
        return evictionThreshold == 0 || entry.sampleCount > 1;
    }

    private void evictLighterHalf() {
        long[] bounds = countsById.values().stream().mapToLong(KeyCount::getUpperBound).toArray();
        Arrays.sort(bounds);
        evictionThreshold = bounds[CAPACITY];
        countsById.values().removeIf(entry -> entry.getUpperBound() <= evictionThreshold);
    }

    private void addId(long id) {
        if (id < idThreshold && smallestIds.add(id) && smallestIds.size() > SMALLEST_ID_COUNT) {
            idThreshold = smallestIds.pollLast();
        }
    }

    private void addToReservoir(KeyOccurrence key) {
        long index = reservoirSize < RESERVOIR_SIZE
            ? reservoirSize++ : ThreadLocalRandom.current().nextLong(tupleCount) / key.weight;
        if (index < RESERVOIR_SIZE) {
            System.arraycopy(key.valueHashes, 0, reservoir, (int) index * fieldCount, fieldCount);
        }
    }

    /** Returns a copy that another thread can serialize while this table changes. */
    KeyTable copy() {
        KeyTable copy = new KeyTable(fieldCount);
        countsById.forEach((id, entry) -> copy.countsById.put(id, entry.copy()));
        copy.smallestIds.addAll(smallestIds);
        System.arraycopy(reservoir, 0, copy.reservoir, 0, reservoir.length);
        copy.reservoirSize = reservoirSize;
        copy.tupleCount = tupleCount;
        copy.maxWeight = maxWeight;
        copy.evictionThreshold = evictionThreshold;
        return copy;
    }

    /** The {@code skippedCount} tuples whose keys were not counted are assumed to be like the others. */
    JsonObject serialize(boolean isHashesOnly, long skippedCount) {
        List<KeyCount> entries = new ArrayList<>(countsById.values());
        entries.sort(Comparator.comparingLong(entry -> -entry.count));
        List<KeyCount> listed = new ArrayList<>();
        long maxUnlistedCount = evictionThreshold + getSamplingError((double) evictionThreshold * (maxWeight - 1));
        for (KeyCount entry : entries) {
            boolean isLight = entries.size() > CAPACITY && entry.count < tupleCount / CAPACITY;
            if (isListable(entry) && listed.size() < (isLight ? MIN_LISTED_KEYS : CAPACITY)) {
                listed.add(entry);
            } else {
                maxUnlistedCount = Math.max(maxUnlistedCount, entry.count + getMaxError(entry));
            }
        }
        double scale = tupleCount == 0 ? 1 : (double) (tupleCount + skippedCount) / tupleCount;
        return new JsonObject().with("tupleCount", tupleCount + skippedCount)
            .with("isExact", maxUnlistedCount + skippedCount == 0)
            .with("maxUnlistedCount", maxUnlistedCount + skippedCount)
            .with("heaviest", listed.stream()
                .map(entry -> entry.serialize(isHashesOnly, scale, getMaxError(entry) + skippedCount)).collect(toList()))
            .with("sampleHashes", Arrays.stream(reservoir, 0, reservoirSize * fieldCount).asLongStream().toArray())
            .with("smallestIds", smallestIds);
    }

    private long getMaxError(KeyCount entry) {
        return entry.maxMissedCount + getSamplingError(entry.variance + (double) entry.maxMissedCount * (maxWeight - 1));
    }

    /** The second term covers a key with few samples, whose variance is underestimated. */
    private long getSamplingError(double variance) {
        return (long) Math.ceil(ERROR_DEVIATIONS * (Math.sqrt(variance) + ERROR_DEVIATIONS * (maxWeight - 1)));
    }
}
