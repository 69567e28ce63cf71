package pageviews;

import org.apache.storm.topology.BasicOutputCollector;
import org.apache.storm.topology.OutputFieldsDeclarer;
import org.apache.storm.topology.base.BaseBasicBolt;
import org.apache.storm.tuple.Tuple;
import org.apache.storm.utils.Utils;

/** Simulates an atomic increment of the page's counter in a database, so two tasks may safely share a page. */
public final class StoreBolt extends BaseBasicBolt {
    private static final long DATABASE_LATENCY_MS = 2;

    @Override
    public void execute(Tuple tuple, BasicOutputCollector collector) {
        Utils.sleep(DATABASE_LATENCY_MS);
    }

    @Override
    public void declareOutputFields(OutputFieldsDeclarer declarer) {}
}
