package dev.tuplescope.watch;

import dev.tuplescope.probe.Probe;
import java.util.Map;
import org.apache.storm.Config;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.nimbus.ITopologyActionNotifierPlugin;
import org.apache.storm.nimbus.ITopologyValidator;
import org.apache.storm.shade.net.minidev.json.JSONObject;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.apache.storm.utils.Utils;

/** Runs in Nimbus, where it adds the probe to each topology, and reports each accepted submission. */
public final class SubmissionPlugin implements ITopologyValidator, ITopologyActionNotifierPlugin {
    private static volatile boolean hasSubmission;

    static boolean hasSubmission() {
        return hasSubmission;
    }

    @Override
    public void prepare(Map<String, Object> conf) {}

    /** Nimbus goes on to use {@code topologyConf}, so changes to it reach the workers. */
    @Override
    public void validate(String topologyName, Map<String, Object> topologyConf, StormTopology topology) {
        ClusterOverrides.removeClusterKeys(topologyConf);
        Object strategy = topologyConf.get(Config.TOPOLOGY_BACKPRESSURE_WAIT_STRATEGY);
        if (strategy != null && !strategy.equals(Probe.class.getName())) {
            topologyConf.put(System.getProperty("tuplescope.probeDelegateKey"), strategy);
        }
        topologyConf.putAll((JSONObject) JSONValue.parse(Utils.urlDecodeUtf8(System.getProperty("tuplescope.probeConf"))));
    }

    @Override
    public void notify(String topologyName, String action) {
        if (action.equals("submitTopology")) {
            hasSubmission = true;
            Events.send(Map.of("type", "submitted", "name", topologyName));
        }
    }

    @Override
    public void cleanup() {}
}
