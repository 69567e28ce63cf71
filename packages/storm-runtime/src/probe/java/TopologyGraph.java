package dev.tuplescope.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toList;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.storm.Config;
import org.apache.storm.generated.ComponentCommon;
import org.apache.storm.generated.ComponentObject;
import org.apache.storm.generated.GlobalStreamId;
import org.apache.storm.generated.Grouping;
import org.apache.storm.generated.StormTopology;
import org.apache.storm.grouping.PartialKeyGrouping;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.tuple.Fields;
import org.apache.storm.utils.Utils;

/** Describes the topology that Storm built. It deserializes no user class, and copies no config that could be secret. */
final class TopologyGraph {
    /** The numeric and boolean keys of {@code MODELLED_KEYS} in storm-formats. */
    private static final List<String> CONFIG_KEYS = Arrays.asList(
        "topology.workers", "topology.acker.executors", "topology.eventlogger.executors",
        "topology.max.task.parallelism", "topology.disable.loadaware.messaging",
        "topology.executor.receive.buffer.size", "topology.enable.message.timeouts", "topology.message.timeout.secs",
        "topology.max.spout.pending", "topology.tasks", "topology.tick.tuple.freq.secs", "tuplescope.seed");

    /** In a serialized object: TC_OBJECT, TC_CLASSDESC, and the length and text of the class name. */
    private static final Pattern CLASS_DESCRIPTOR = Pattern.compile("sr\0(?=(.)([\\w.$]+))", Pattern.DOTALL);
    private static final Pattern WRAPPER_CLASS = Pattern.compile("(org\\.apache\\.storm\\.(topology|coordination)|java)\\..*");
    private static final int MAX_SEARCHED_BYTES = 8192;

    private TopologyGraph() {}

    static JsonObject serialize(Map<String, Object> conf, TopologyContext context) {
        List<Object> components = new ArrayList<>();
        for (String id : new LinkedHashSet<>(new TreeMap<>(context.getTaskToComponent()).tailMap(0).values())) {
            components.add(serializeComponent(id, context));
        }
        return new JsonObject().with("id", context.getStormId())
            .with("name", String.valueOf(conf.getOrDefault(Config.TOPOLOGY_NAME, context.getStormId())))
            .with("config", selectConfig(conf)).with("components", components);
    }

    private static JsonObject serializeComponent(String id, TopologyContext context) {
        StormTopology topology = context.getRawTopology();
        boolean isSpout = topology.get_spouts().containsKey(id);
        List<Integer> tasks = context.getComponentTasks(id);
        JsonObject component = new JsonObject().with("id", id).with("kind", isSpout ? "spout" : "bolt")
            .with("firstTask", Collections.min(tasks)).with("taskCount", tasks.size());
        if (Utils.isSystemId(id)) {
            return component.with("executors", tasks.size()).with("config", new JsonObject())
                .with("streams", Collections.emptyList()).with("inputs", Collections.emptyList());
        }
        ComponentCommon common = context.getComponentCommon(id);
        ComponentObject object = isSpout
            ? topology.get_spouts().get(id).get_spout_object() : topology.get_bolts().get(id).get_bolt_object();
        return component.with("className", getClassName(object))
            .with("executors", Math.max(1, common.get_parallelism_hint()))
            .with("config", selectConfig(readConfig(common)))
            .with("streams", listUserStreams(common).stream().map(name -> new JsonObject()
                .with("name", name).with("fields", common.get_streams().get(name).get_output_fields())).collect(toList()))
            .with("inputs", common.get_inputs().entrySet().stream()
                .filter(input -> !Utils.isSystemId(input.getKey().get_streamId()))
                .map(input -> serializeInput(input.getKey(), input.getValue())).collect(toList()));
    }

    private static JsonObject serializeInput(GlobalStreamId source, Grouping grouping) {
        JsonObject input = new JsonObject().with("from", source.get_componentId()).with("stream", source.get_streamId())
            .with("grouping", grouping.getSetField().getFieldName());
        List<String> partialKeyFields = readPartialKeyFields(grouping);
        if (partialKeyFields != null) {
            input.with("grouping", "partial_key").with("fields", partialKeyFields);
        } else if (grouping.is_set_fields()) {
            input.with("fields", grouping.get_fields());
        } else if (grouping.is_set_custom_object()) {
            input.with("className", grouping.get_custom_object().get_full_class_name());
        } else if (grouping.is_set_custom_serialized()) {
            input.with("className", readClassName(grouping.get_custom_serialized()));
        }
        return input;
    }

    static List<String> listUserStreams(ComponentCommon common) {
        return common.get_streams().keySet().stream().filter(name -> !Utils.isSystemId(name)).sorted().collect(toList());
    }

    static Map<String, Object> readConfig(ComponentCommon common) {
        return Utils.parseJson(common.get_json_conf());
    }

    /** Returns the fields by which {@code grouping} routes, which is none for most groupings. */
    static List<String> getKeyFields(Grouping grouping, List<String> streamFields) {
        List<String> fields = readPartialKeyFields(grouping);
        if (fields == null) {
            return grouping.is_set_fields() ? grouping.get_fields() : Collections.emptyList();
        }
        // A partial key grouping without fields routes by the first value.
        return fields.isEmpty() ? streamFields.subList(0, Math.min(1, streamFields.size())) : fields;
    }

    /** Returns null if {@code grouping} is not a PartialKeyGrouping. */
    private static List<String> readPartialKeyFields(Grouping grouping) {
        if (!grouping.is_set_custom_serialized()
            || !PartialKeyGrouping.class.getName().equals(readClassName(grouping.get_custom_serialized()))) {
            return null;
        }
        try {
            Field field = PartialKeyGrouping.class.getDeclaredField("fields");
            field.setAccessible(true);
            Object fields = field.get(Utils.javaDeserialize(grouping.get_custom_serialized(), Object.class));
            return fields == null ? Collections.emptyList() : ((Fields) fields).toList();
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    private static JsonObject selectConfig(Map<String, Object> conf) {
        JsonObject config = new JsonObject();
        for (String key : CONFIG_KEYS) {
            Object value = conf.get(key);
            config.with(key, value instanceof Number || value instanceof Boolean ? value : null);
        }
        Object consumers = conf.get(Config.TOPOLOGY_METRICS_CONSUMER_REGISTER);
        if (consumers instanceof List) {
            // A consumer's "argument" can hold credentials.
            config.put(Config.TOPOLOGY_METRICS_CONSUMER_REGISTER, ((List<?>) consumers).stream()
                .map(consumer -> new JsonObject().with("class", ((Map<?, ?>) consumer).get("class"))
                    .with("parallelism.hint", ((Map<?, ?>) consumer).get("parallelism.hint")))
                .collect(toList()));
        }
        return config;
    }

    private static String getClassName(ComponentObject object) {
        if (object.is_set_java_object()) {
            return object.get_java_object().get_full_class_name();
        }
        return object.is_set_serialized_java() ? readClassName(object.get_serialized_java()) : null;
    }

    /** Returns the first class in {@code serialized} that is not a wrapper, or else the first class, or null. */
    private static String readClassName(byte[] serialized) {
        String header = new String(serialized, 0, Math.min(serialized.length, MAX_SEARCHED_BYTES), ISO_8859_1);
        String firstName = null;
        for (Matcher matcher = CLASS_DESCRIPTOR.matcher(header); matcher.find();) {
            String text = matcher.group(2);
            String name = text.substring(0, Math.min(text.length(), matcher.group(1).charAt(0)));
            if (!WRAPPER_CLASS.matcher(name).matches()) {
                return name;
            }
            firstName = firstName == null ? name : firstName;
        }
        return firstName;
    }
}
