package pageviews;

import java.util.Map;
import java.util.Random;
import org.apache.storm.spout.SpoutOutputCollector;
import org.apache.storm.task.TopologyContext;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseRichSpout;
import org.apache.storm.tuple.Fields;
import org.apache.storm.tuple.Values;

/** Generates page views at a fixed rate. */
public final class ViewSpout extends BaseRichSpout {
    private static final long INTERVAL_NANOS = 2_000_000;
    private static final double HOME_PAGE_SHARE = 0.4;
    private static final int PRODUCT_COUNT = 500;
    private static final int USER_COUNT = 10_000;

    private final Random random = new Random(1);
    private transient SpoutOutputCollector collector;
    private long nextEmitNanos;
    private long messageId;

    @Override
    public void open(Map<String, Object> config, TopologyContext context, SpoutOutputCollector collector) {
        this.collector = collector;
    }

    @Override
    public void activate() {
        nextEmitNanos = System.nanoTime();
    }

    @Override
    public void nextTuple() {
        if (System.nanoTime() < nextEmitNanos) {
            return;
        }
        nextEmitNanos += INTERVAL_NANOS;
        String page = random.nextDouble() < HOME_PAGE_SHARE ? "/home" : "/product/" + random.nextInt(PRODUCT_COUNT);
        collector.emit(new Values(page, "user" + random.nextInt(USER_COUNT)), ++messageId);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {
        declarer.declare(new Fields("page", "user"));
    }
}
