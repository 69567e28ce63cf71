package pageviews;

import org.apache.storm.Config;
import org.apache.storm.StormSubmitter;
import org.apache.storm.topology.TopologyBuilder;
import org.apache.storm.tuple.Fields;

/** Counts the views of each page of a shop. One page is a hot key. */
public final class PageViews {
    public static void main(String[] args) throws Exception {
        TopologyBuilder builder = new TopologyBuilder();
        builder.setSpout("views", new ViewSpout());
        builder.setBolt("store", new StoreBolt(), 4).fieldsGrouping("views", new Fields("page"));

        Config config = new Config();
        config.setMaxSpoutPending(500);
        StormSubmitter.submitTopology("page-views", config, builder.createTopology());
    }
}
