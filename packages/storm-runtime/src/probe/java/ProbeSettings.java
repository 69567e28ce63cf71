package dev.tuplescope.probe;

import java.io.File;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.utils.ConfigUtils;

/** The probe's keys in the topology config. A value of the wrong type is ignored. */
final class ProbeSettings {
    static final String PREFIX = "tuplescope.probe.";

    private static final long DEFAULT_INTERVAL_MS = 5000;
    private static final long MIN_INTERVAL_MS = 100;

    final File directory;
    final long intervalMs;
    final boolean isHashesOnly;
    private final List<?> keyFields;

    ProbeSettings(Map<String, Object> conf, TopologyContext context) {
        Object path = conf.get(PREFIX + "directory");
        directory = path instanceof String ? new File((String) path) : getLogDirectory(conf, context);
        Object interval = conf.get(PREFIX + "interval.ms");
        intervalMs = interval instanceof Number
            ? Math.max(MIN_INTERVAL_MS, ((Number) interval).longValue()) : DEFAULT_INTERVAL_MS;
        // Any value but false counts, so that a misspelled "true" does not record the values.
        isHashesOnly = !"false".equals(String.valueOf(conf.getOrDefault(PREFIX + "hashes.only", false)));
        Object fields = conf.get(PREFIX + "key.fields");
        keyFields = fields instanceof List ? (List<?>) fields : Collections.emptyList();
    }

    /** The supervisor passes its own artifacts directory to a worker, and worker.xml puts the log below it. */
    private static File getLogDirectory(Map<String, Object> conf, TopologyContext context) {
        String root = System.getProperty("workers.artifacts", ConfigUtils.workerArtifactsRoot(conf));
        return new File(new File(root, context.getStormId()), String.valueOf(context.getThisWorkerPort()));
    }

    /** Returns the one of {@code streamFields} that the user named as the edge's key, or null. */
    String findKeyField(String from, String to, List<String> streamFields) {
        for (Object element : keyFields) {
            Map<?, ?> entry = element instanceof Map ? (Map<?, ?>) element : Collections.emptyMap();
            boolean isFromMatch = entry.get("from") == null || from.equals(entry.get("from"));
            if (isFromMatch && to.equals(entry.get("to")) && streamFields.contains(entry.get("field"))) {
                return (String) entry.get("field");
            }
        }
        return null;
    }
}
