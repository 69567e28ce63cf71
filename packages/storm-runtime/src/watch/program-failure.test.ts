import { formatMessage } from "@tuplescope/core";
import { expect, test } from "vitest";
import { describeProgramFailure } from "./program-failure";

function describeExit(event, { code = 1, hasSubmitted = false, lines = [] as string[] } = {}) {
  const result = { command: "java", code, signal: null, spawnError: undefined, lines };
  const program = { jar: "app.jar", entryPoint: "com.acme.Main" };
  const failure = describeProgramFailure(event, { program, result, hasSubmitted, submitTimeoutSeconds: 30 });
  return failure && { ...failure, message: formatMessage(failure.message) };
}

const createError = (...causes: string[]) => ({ causes, stackTrace: causes[0] });

test.each([
  [
    ["java.lang.NoClassDefFoundError: com/google/common/collect/Lists"],
    /needs the class com\.google\.common\.collect\.Lists.*--classpath/,
  ],
  [
    ["java.lang.RuntimeException: x", "java.lang.ClassNotFoundException: org.apache.storm.kafka.spout.KafkaSpout"],
    /needs the class org\.apache\.storm\.kafka\.spout\.KafkaSpout/,
  ],
  [["java.lang.NoClassDefFoundError: backtype/storm/topology/IRichSpout"], /another version of Storm.*backtype\.storm/],
  [
    ["java.lang.NoSuchMethodError: 'void org.apache.storm.LocalCluster.submitTopology(java.lang.String)'"],
    /another version of Storm.*LocalCluster\.submitTopology/,
  ],
  [
    [
      "java.lang.UnsupportedClassVersionError: com/acme/Main has been compiled by a more recent version of the Java Runtime (class file version 71.0), this version of the Java Runtime only recognizes class file versions up to 69.0",
    ],
    /compiled for Java 27, and this JDK is version 25/,
  ],
  [
    ["java.lang.NoClassDefFoundError: Could not initialize class com.acme.Db", "java.lang.Error: no\ndriver"],
    /^com\.acme\.Main failed with java\.lang\.Error: no driver$/,
  ],
  [
    ["java.lang.NoSuchMethodError: 'void com.acme.Util.add(org.apache.storm.tuple.Tuple)'"],
    /^com\.acme\.Main failed with java\.lang\.NoSuchMethodError/,
  ],
])("describes a main method that throws %j", (causes, expected) => {
  expect(describeExit({ type: "mainThrew", error: createError(...causes) })!.message).toMatch(expected);
});

test.each([
  ["Thread-20-count-executor[3, 3]", 'Task 3 of "count" died of java.lang.Error: x'],
  ["Thread-7-b-1-executor[3, 4]", 'The executor of tasks 3 to 4 of "b-1" died of java.lang.Error: x'],
  ["SLOT_1024", 'Storm stopped the worker, because the thread "SLOT_1024" failed with java.lang.Error: x'],
])("names the task of the thread %s", (thread, expected) => {
  const error = createError("java.lang.RuntimeException: java.lang.Error: x", "java.lang.Error: x");
  expect(describeExit({ type: "threadDied", exitCode: 1, thread, error })!.message).toBe(expected);
});

test("a program that submits and then exits with code 0 has not failed", () => {
  const event = { type: "exitCalled", exitCode: 0, thread: "main", error: createError("java.lang.Throwable") };
  expect(describeExit(event, { code: 0, hasSubmitted: true })).toBeUndefined();
  expect(describeExit(undefined, { code: 0, hasSubmitted: true })).toBeUndefined();
  expect(describeExit(event, { code: 0 })!.message).toMatch(/exited with code 0 without submitting/);
  expect(describeExit({ ...event, exitCode: 2 }, { code: 2, hasSubmitted: true })!.message).toMatch(/code 2/);
});

test("reports a JVM that ran out of memory", () => {
  const lines = ["Terminating due to java.lang.OutOfMemoryError: Java heap space"];
  expect(describeExit(undefined, { code: 3, hasSubmitted: true, lines })!.message).toMatch(/OutOfMemoryError/);
});

test("a stack trace ends at the user's main method", () => {
  const userLines = ["java.lang.Error: x", "\tat com.acme.Main.main(Main.java:5)"];
  const stackTrace = [
    ...userLines,
    "\tat java.base/jdk.internal.reflect.DirectMethodHandleAccessor.invoke(DirectMethodHandleAccessor.java:104)",
    "\tat java.base/java.lang.reflect.Method.invoke(Method.java:565)",
    "\tat dev.tuplescope.watch.Launcher.main(Launcher.java:51)",
  ].join("\n");
  expect(describeExit({ type: "mainThrew", error: { causes: [userLines[0]], stackTrace } })!.stackTrace).toBe(
    userLines.join("\n"),
  );
});
