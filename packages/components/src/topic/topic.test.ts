import { createRange, Random } from "@tuplescope/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computeMurmur2, getKeyPartition, getTaskPartitions, Producer, serializeKey, TopicLog } from ".";

// From Kafka's UtilsTest.
test.each([
  ["21", -973932308],
  ["foobar", -790332482],
  ["a-little-bit-long-string", -985981536],
  ["a-little-bit-longer-string", -1486304829],
  ["lkjh234lh9fiuh90y23oiuhsafujhadof229phr9h19h89h8", -58897971],
  ["abc", 479470107],
])("murmur2 of %s is Kafka's", (text, hash) => {
  expect(computeMurmur2(serializeKey(text, "string"))).toBe(hash);
});

// Measured on a 3.9.1 broker.
test.each([
  ["the", 4, 11],
  ["storm", 4, 2],
  ["北京", 6, 2],
])("%s goes to partition %i of 7, and %i of 12", (key, ...partitions) => {
  expect([7, 12].map((partitionCount) => getKeyPartition(key, "string", partitionCount))).toEqual(partitions);
});

test.each([
  [-2, "int", "fffffffe"],
  [-2, "long", "fffffffffffffffe"],
  [2n ** 62n, "long", "4000000000000000"],
  [1.5, "double", "3ff8000000000000"],
  [-0, "double", "8000000000000000"],
  [Number.NaN, "double", "7ff8000000000000"],
  [true, "boolean", "01"],
  ["é\ud800😀", "string", "c3a93ff09f9880"],
])("%s as a %s is serialized as Java does", (key, type, hex) => {
  expect(Buffer.from(serializeKey(key, type)).toString("hex")).toBe(hex);
});

test("task i of n reads the partitions i, i + n, …, and a surplus task reads none", () => {
  expect([0, 7, 8, 15].map((taskIndex) => getTaskPartitions(taskIndex, 16, 24))).toEqual([[0, 16], [7, 23], [8], [15]]);
  expect(getTaskPartitions(3, 4, 3)).toEqual([]);
});

/** Creates a log of random keys, whose buffers hold `bufferedCount` records. `counter` counts the generated records. */
function createLog(partitionCount, taskCount, bufferedCount, counter = { count: 0 }) {
  const createSource = ({ collector }) => {
    const random = new Random(1, "keys");
    return {
      nextTuple() {
        counter.count++;
        collector.emit([random.nextInt(1000)]);
        return true;
      },
    };
  };
  const streams = [{ name: "default", fields: [{ name: "key", type: "int" }] }];
  const createProducer = () => new Producer({ partitionCount, keyField: "key", rate: 1, streams, createSource });
  const log = new TopicLog(createProducer, taskCount, 176 * bufferedCount);
  for (const taskIndex of createRange(taskCount)) log.seek(taskIndex, 0);
  return log;
}

test("a task reads what a stored log holds, under any order of appends, reads and seeks", async () => {
  const operation = fc.tuple(fc.constantFrom("append", "append", "read", "read", "seek"), fc.nat(2), fc.nat(40));
  await fc.assert(
    fc.property(fc.array(operation, { maxLength: 80, size: "max" }), (operations) => {
      const log = createLog(5, 3, 6);
      const storedRecords = [[], [], []];
      const positions = [0, 0, 0];
      for (const [type, taskIndex, count] of operations) {
        const records = storedRecords[taskIndex];
        if (type === "seek" && count < positions[taskIndex]) {
          positions[taskIndex] = count;
          log.seek(taskIndex, records[count].index);
        }
        for (let index = 0; index < count && type === "append"; index++) {
          const record = log.appendRecord();
          storedRecords[record.partition % 3].push(record);
        }
        for (let index = 0; index < count && type === "read"; index++) {
          expect(log.readRecord(taskIndex)).toEqual(records[positions[taskIndex]]);
          positions[taskIndex] = Math.min(positions[taskIndex] + 1, records.length);
        }
      }
    }),
    { numRuns: 50 },
  );
});

test("a lagging task uses the buffer space that the others leave free", () => {
  const counter = { count: 0 };
  const log = createLog(40, 40, 1000, counter);
  // Task 0 lags by about 200 records, where its equal share is 25.
  for (let index = 0; index < 8000; index++) {
    const { partition } = log.appendRecord();
    if (partition > 0) log.readRecord(partition);
  }
  let readCount = 0;
  while (log.readRecord(0)) readCount++;
  expect([readCount, counter.count]).toEqual([log.head.endOffsets[0], 8000]);
});

test("a source that is shorter when it is read again is an error", () => {
  const streams = [{ name: "default", fields: [] }];
  const createProducer = (isHead) => {
    let remainingCount = isHead ? 3 : 1;
    const createSource = ({ collector }) => ({
      nextTuple() {
        collector.emit([]);
        return --remainingCount > 0;
      },
    });
    return new Producer({ partitionCount: 1, rate: 1, streams, createSource });
  };
  const log = new TopicLog(createProducer, 1);
  for (let index = 0; index < 3; index++) log.appendRecord();
  log.seek(0, 2);
  expect(() => log.readRecord(0)).toThrow("its source changed during the run");
});

test.each([20_000, 200_000])("%i lagging records are generated at most once more for each task", (recordCount) => {
  const counter = { count: 0 };
  const log = createLog(6, 4, 400, counter);
  for (let index = 0; index < recordCount; index++) log.appendRecord();
  let readCount = 0;
  // Task i reads i + 1 records in each round, so the tasks drift apart.
  while (readCount < recordCount)
    for (const taskIndex of [0, 1, 1, 2, 2, 2, 3, 3, 3, 3]) if (log.readRecord(taskIndex)) readCount++;
  expect(counter.count).toBeLessThanOrEqual((1 + 4) * recordCount);
});
