package dev.tuplescope;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.ExecutorStats;
import org.apache.storm.generated.ExecutorSummary;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.Nimbus;
import org.apache.storm.generated.NotAliveException;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.generated.TopologyInfo;
import org.apache.storm.grouping.PartialKeyGrouping;
import org.apache.storm.shade.net.minidev.json.JSONValue;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.NimbusClient;
import org.apache.storm.utils.Utils;

/** Prints a cluster's topology list, or one topology, as JSON. It makes only read-only Nimbus calls. */
public final class NimbusReader {
    private static final String ALL_TIME = ":all-time";
    /** The length of the prefix of a serialized object that is searched for its class name. */
    private static final int HEADER_BYTES = 2048;
    /** Deserialization can execute code, so this filter allows only the classes of a PartialKeyGrouping. */
    private static final ObjectInputFilter PARTIAL_KEY_FILTER = ObjectInputFilter.Config.createFilter(
        "maxdepth=8;maxarray=100000;org.apache.storm.grouping.PartialKeyGrouping*;org.apache.storm.tuple.Fields;"
            + "java.util.ArrayList;java.util.HashMap;java.util.Map$Entry;java.lang.Object;java.lang.Number;"
            + "java.lang.Integer;java.lang.Long;!*");
    private static final ObjectInputFilter SCRIPT_FILTER = ObjectInputFilter.Config.createFilter(
        "maxdepth=4;maxarray=100000;dev.tuplescope.NodeGrouping;java.lang.String;!*");

    private NimbusReader() {}

    /** Arguments: the host, the port and an optional URL-encoded topology id. */
    public static void main(String[] args) {
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        System.setOut(System.err);
        NimbusConnector connector = new NimbusConnector();
        Map<String, Object> response = new HashMap<>();
        try (NimbusClient client = connector.connectToLeader(args[0], Integer.parseInt(args[1]))) {
            Nimbus.Iface nimbus = client.getClient();
            response.put("value",
                args.length > 2 ? readTopology(nimbus, URLDecoder.decode(args[2], UTF_8)) : listTopologies(nimbus));
        } catch (NotAliveException e) {
            response.put("unreachableLeader", connector.unreachableLeader);
        } catch (Exception e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            response.put("exception", cause.toString());
            response.put("address", connector.address);
        }
        out.println(JSONValue.toJSONString(response));
        System.exit(0);
    }

    private static List<?> listTopologies(Nimbus.Iface nimbus) throws Exception {
        return nimbus.getClusterInfo().get_topologies().stream().map(summary -> Map.of(
            "id", summary.get_id(), "name", summary.get_name(), "status", summary.get_status(),
            "workers", summary.get_num_workers(), "tasks", summary.get_num_tasks(),
            "uptimeSecs", summary.get_uptime_secs())).toList();
    }

    private static Map<String, Object> readTopology(Nimbus.Iface nimbus, String id) throws Exception {
        TopologyInfo info = nimbus.getTopologyInfo(id);
        StormTopology topology = nimbus.getUserTopology(id);
        List<Object> components = new ArrayList<>();
        topology.get_spouts().forEach((name, spout) ->
            components.add(serializeComponent(name, "spout", spout.get_common(), spout.get_spout_object())));
        topology.get_bolts().forEach((name, bolt) ->
            components.add(serializeComponent(name, "bolt", bolt.get_common(), bolt.get_bolt_object())));
        return Map.of("name", info.get_name(), "components", components,
            "config", JSONValue.parse(nimbus.getTopologyConf(id)), "executors", serializeExecutors(info));
    }

    private static Map<String, Object> serializeComponent(
            String id, String kind, ComponentCommon common, ComponentObject componentObject) {
        Map<String, Object> component = new HashMap<>(
            Map.of("id", id, "kind", kind, "executors", Math.max(1, common.get_parallelism_hint())));
        component.put("config", JSONValue.parse(common.is_set_json_conf() ? common.get_json_conf() : "{}"));
        component.put("streams", common.get_streams().entrySet().stream()
            .map(entry -> Map.of("name", entry.getKey(), "fields", entry.getValue().get_output_fields())).toList());
        component.put("inputs", common.get_inputs().entrySet().stream()
            .map(entry -> serializeInput(entry.getKey(), entry.getValue())).toList());
        if (componentObject.is_set_serialized_java()) {
            component.put("serialized", encodeHeader(componentObject.get_serialized_java()));
        } else if (componentObject.is_set_java_object()) {
            component.put("className", componentObject.get_java_object().get_full_class_name());
        }
        return component;
    }

    private static Map<String, Object> serializeInput(GlobalStreamId source, Grouping grouping) {
        Map<String, Object> input = new HashMap<>(Map.of("from", source.get_componentId(),
            "stream", source.get_streamId(), "grouping", grouping.getSetField().getFieldName()));
        if (grouping.is_set_fields()) {
            input.put("fields", grouping.get_fields());
        } else if (grouping.is_set_custom_object()) {
            input.put("className", grouping.get_custom_object().get_full_class_name());
        } else if (grouping.is_set_custom_serialized()) {
            input.put("serialized", encodeHeader(grouping.get_custom_serialized()));
            List<String> key = readPartialKeyFields(grouping.get_custom_serialized());
            if (key != null) {
                input.putAll(Map.of("grouping", "partial_key", "fields", key));
            }
            String code = readScript(grouping.get_custom_serialized());
            if (code != null) {
                input.putAll(Map.of("grouping", "script", "code", FieldValues.toNode(code)));
            }
        }
        return input;
    }

    private static String encodeHeader(byte[] serialized) {
        return Base64.getEncoder().encodeToString(
            Arrays.copyOf(serialized, Math.min(serialized.length, HEADER_BYTES)));
    }

    /** Returns the key fields of a serialized PartialKeyGrouping, or null for any other custom grouping. */
    private static List<String> readPartialKeyFields(byte[] serialized) {
        try (ObjectInputStream input = new ObjectInputStream(new ByteArrayInputStream(serialized))) {
            input.setObjectInputFilter(PARTIAL_KEY_FILTER);
            Field field = PartialKeyGrouping.class.getDeclaredField("fields");
            field.setAccessible(true);
            return field.get(input.readObject()) instanceof Fields fields ? fields.toList() : List.of();
        } catch (Exception notPartialKey) {
            return null;
        }
    }

    /** Returns the script of a serialized NodeGrouping, or null for any other custom grouping. */
    private static String readScript(byte[] serialized) {
        try (ObjectInputStream input = new ObjectInputStream(new ByteArrayInputStream(serialized))) {
            input.setObjectInputFilter(SCRIPT_FILTER);
            return ((NodeGrouping) input.readObject()).getCode();
        } catch (Exception notScript) {
            return null;
        }
    }

    static List<?> serializeExecutors(TopologyInfo info) {
        return info.get_executors().stream().map(NimbusReader::serializeExecutor).toList();
    }

    private static Map<String, Object> serializeExecutor(ExecutorSummary summary) {
        Map<String, Object> executor = new HashMap<>(Map.of(
            "component", summary.get_component_id(),
            "firstTask", summary.get_executor_info().get_task_start(),
            "lastTask", summary.get_executor_info().get_task_end(),
            "address", summary.get_host() + ":" + summary.get_port(),
            "uptimeSecs", summary.get_uptime_secs()));
        if (summary.is_set_stats()) {
            executor.put("metrics", serializeMetrics(summary.get_stats()));
        }
        return executor;
    }

    private static Map<String, Object> serializeMetrics(ExecutorStats stats) {
        Map<String, Object> metrics = new HashMap<>();
        metrics.put("emitted", sumWindow(stats.get_emitted(), null, ALL_TIME));
        metrics.put("transferred", sumWindow(stats.get_transferred(), null, ALL_TIME));
        if (stats.get_specific().is_set_bolt()) {
            var bolt = stats.get_specific().get_bolt();
            metrics.put("executed", sumWindow(bolt.get_executed(), null, ALL_TIME));
            metrics.put("acked", sumWindow(bolt.get_acked(), null, ALL_TIME));
            metrics.put("failed", sumWindow(bolt.get_failed(), null, ALL_TIME));
            metrics.put("recentBusyMs", sumWindow(bolt.get_executed(), bolt.get_execute_ms_avg(), "600"));
        } else {
            var spout = stats.get_specific().get_spout();
            metrics.put("acked", sumWindow(spout.get_acked(), null, ALL_TIME));
            metrics.put("failed", sumWindow(spout.get_failed(), null, ALL_TIME));
        }
        return metrics;
    }

    /** Sums {@code counts} for {@code window} over non-system streams, weighted by {@code means} if not null. */
    private static <Key> double sumWindow(
            Map<String, Map<Key, Long>> counts, Map<String, Map<Key, Double>> means, String window) {
        double total = 0;
        for (var entry : counts.getOrDefault(window, Map.of()).entrySet()) {
            Key key = entry.getKey();
            if (!Utils.isSystemId(key instanceof GlobalStreamId id ? id.get_streamId() : key.toString())) {
                double weight = means == null ? 1 : means.getOrDefault(window, Map.of()).getOrDefault(key, 0.0);
                total += entry.getValue() * weight;
            }
        }
        return total;
    }
}
