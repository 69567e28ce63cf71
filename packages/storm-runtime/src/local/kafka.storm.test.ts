import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { TempDirectory } from "@tuplescope/cleanup";
import { getKeyPartition, getPartitionTaskIndex, KAFKA_RECORD_FIELDS } from "@tuplescope/components/topic";
import { createRange, parseValue } from "@tuplescope/core";
import { computeAssignment } from "@tuplescope/topology";
import { expect, onTestFinished, test } from "vitest";
import { compileJava, JVM_OPTIONS, openToolchain, runTool } from "../bridge";
import { resolveKafkaJars, startBroker } from "../fixtures/kafka-broker";

const KEYS = [
  ...["", "the", "北京", "é😀", "x".repeat(300), ...createRange(60).map((index) => `user-${index ** 3}`)].map(
    (text) => ["string", text],
  ),
  ...["0", "-1", "7", "2147483647", "-2147483648"].map((text) => ["int", text]),
  ...["0", "-1", "7", "3000000000", "9223372036854775807"].map((text) => ["long", text]),
  ...["0.0", "-0.0", "7.0", "0.30000000000000004", "NaN", "-Infinity"].map((text) => ["double", text]),
  ...["true", "false"].map((text) => ["boolean", text]),
];
const UNACKED_INDEX = 40;
const SPOUTS = [
  { id: "uneven", type: "keys", executors: 16, topic: { partitions: 24 } },
  { id: "surplus", type: "keys", executors: 5, topic: { partitions: 3 } },
];

/** Returns the lines that KafkaCheck.java prints for `spout` if Kafka and KafkaSpout do what the engine does. */
function predictLines({ id, executors, topic }) {
  const assignment = computeAssignment({ components: [...SPOUTS, { id: "sink", type: "collect" }], edges: [] });
  const endOffsets = createRange(topic.partitions).map(() => 0);
  const unackedOffsets = [];
  const records = KEYS.map(([type, text], index) => {
    const partition = getKeyPartition(parseValue(text, type), type, topic.partitions);
    const taskId = assignment.components.get(id).firstTask + getPartitionTaskIndex(partition, executors);
    const offset = endOffsets[partition]++;
    if (index === UNACKED_INDEX) unackedOffsets[partition] = offset;
    return `record ${id} ${index} ${taskId} ${partition} ${offset} ${KAFKA_RECORD_FIELDS.map(({ name }) => name)}`;
  });
  const commits = endOffsets.flatMap((endOffset, partition) => {
    const offset = unackedOffsets[partition] ?? endOffset;
    return offset > 0 ? `committed ${id} ${partition} ${offset}` : [];
  });
  return { records, commits };
}

test("a real broker and KafkaSpout have the engine's partitions, tasks, fields and commits", async () => {
  const directory = new TempDirectory(join(tmpdir(), "tuplescope-kafka"));
  const abortController = new AbortController();
  const { signal } = abortController;
  const exits = [];
  onTestFinished(async () => {
    abortController.abort();
    await Promise.allSettled(exits);
    directory.remove();
  });
  const [toolchain, { brokerClasspath, clientJars }] = await Promise.all([openToolchain(), resolveKafkaJars()]);
  const broker = await startBroker(toolchain.java, brokerClasspath, directory.path, signal);
  exits.push(broker.exited);
  const source = readFileSync(new URL("../fixtures/KafkaCheck.java", import.meta.url), "utf8");
  const classpath = await compileJava(
    { ...toolchain, classpath: [toolchain.classpath, ...clientJars].join(delimiter) },
    { "KafkaCheck.java": source },
  );
  writeFileSync(join(directory.path, "keys.tsv"), KEYS.map((key) => key.join("\t")).join("\n"));

  const lines = [];
  const topics = SPOUTS.map(({ id, executors, topic }) => `${id}:${topic.partitions}:${executors}`);
  const options = [...JVM_OPTIONS, `-Djava.io.tmpdir=${directory.path}`, "-cp", classpath];
  const args = [...options, "KafkaCheck", broker.address, "keys.tsv", String(UNACKED_INDEX), ...topics];
  exits.push(runTool(toolchain.java, args, { cwd: directory.path, signal, onLine: (line) => void lines.push(line) }));

  const predictions = SPOUTS.map(predictLines);
  const listLines = (prefix) => [...new Set(lines.filter((line) => line.startsWith(prefix)))].sort();
  // Maps each partition to its latest commit.
  const listCommits = () =>
    [
      ...new Map(
        lines.filter((line) => line.startsWith("committed")).map((line) => [line.replace(/\d+$/, ""), line]),
      ).values(),
    ].sort();
  await Promise.race([
    expect
      .poll(listCommits, { timeout: 150_000, interval: 500 })
      .toEqual(predictions.flatMap(({ commits }) => commits).sort()),
    Promise.race(exits).then(({ code, lines: output }) =>
      expect.fail(`A JVM exited with code ${code}:\n${output.join("\n")}`),
    ),
  ]);
  expect(listLines("record")).toEqual(predictions.flatMap(({ records }) => records).sort());
});
