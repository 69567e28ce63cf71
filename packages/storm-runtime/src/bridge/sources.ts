const files = import.meta.glob<string>("./java/*.java", { query: "?raw", import: "default", eager: true });

/** The bridge's Java sources by file name. They are bundled as text and compiled on the user's machine. */
export const BRIDGE_SOURCES = Object.fromEntries(
  Object.entries(files).map(([path, source]) => [path.split("/").at(-1)!, source]),
);

/** The sources that a topology jar requires. They run on supervisors, so they must compile for Java 17. */
export const COMPONENT_SOURCES = [
  "NodeComponent.java",
  "NodeSpout.java",
  "NodeBolt.java",
  "NodeGrouping.java",
  "FieldValues.java",
];
