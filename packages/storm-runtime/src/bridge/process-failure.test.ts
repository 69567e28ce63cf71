import { expect, test } from "vitest";
import { messages } from "./messages";
import { describeProcessFailure } from "./process-failure";
import { runTool } from "./processes";

const STARTUP_WARNINGS = [
  "Picked up JAVA_TOOL_OPTIONS: -Xss1m",
  "WARNING: A terminally deprecated method in sun.misc.Unsafe has been called",
  "WARNING: sun.misc.Unsafe::objectFieldOffset will be removed in a future release",
  "WARNING: A restricted method in java.lang.System has been called",
  "WARNING: Restricted methods will be blocked in a future release unless native access is enabled",
  "",
];

function describeExit(output: string[], status = {}) {
  const lines = [...STARTUP_WARNINGS, ...output, ...STARTUP_WARNINGS];
  return describeProcessFailure({ command: "java", code: 1, signal: null, spawnError: undefined, lines, ...status });
}

test.each([
  [
    "an invalid option",
    [
      "Unrecognized VM option 'Nope'",
      "Error: Could not create the Java Virtual Machine.",
      "Error: A fatal exception has occurred. Program will exit.",
    ],
    "Unrecognized VM option 'Nope'",
  ],
  [
    "an uncaught exception",
    [
      'Exception in thread "main" java.lang.ExceptionInInitializerError',
      "\tat A.main(A.java:1)",
      "Caused by: java.io.IOException: disk full",
      "\tat B.write(B.java:2)",
      "\t... 1 more",
    ],
    "Caused by: java.io.IOException: disk full",
  ],
  [
    "an exhausted heap",
    ["Terminating due to java.lang.OutOfMemoryError: Java heap space", "Halting process"],
    "java.lang.OutOfMemoryError: Java heap space",
  ],
  [
    "a Maven failure",
    [
      "[WARNING] Slow mirror",
      "[INFO] BUILD FAILURE",
      "[ERROR] Cannot resolve storm",
      "[ERROR] ",
      "[ERROR] Re-run Maven",
    ],
    "Cannot resolve storm",
  ],
  [
    "a compilation failure",
    ["A.java:3: error: cannot find symbol", "  symbol: class Tuple", "1 error"],
    "A.java:3: error: cannot find symbol",
  ],
])("reports the cause of %s, and not a warning", (_, lines, output) => {
  expect(describeExit(lines)).toEqual(messages.processFailed({ command: "java", output }));
});

test("reports the exit code if the output has only warnings", () => {
  expect(describeExit([], { code: 137 })).toEqual(messages.processExited({ command: "java", code: "137" }));
});

test("reports a signal in preference to an earlier log line, but not to a crash report", () => {
  expect(describeExit(["Retrying"], { code: null, signal: "SIGKILL" })).toEqual(
    messages.processKilled({ command: "java", signal: "SIGKILL" }),
  );
  const crashReport = ["# A fatal error has been detected", "#", "#  SIGSEGV (0xb) at pc=0x0, pid=7, tid=8", "#"];
  expect(describeExit(crashReport, { code: null, signal: "SIGABRT" }).params.output).toBe(
    "SIGSEGV (0xb) at pc=0x0, pid=7, tid=8",
  );
});

test("reports a command that cannot be spawned", async () => {
  expect(describeProcessFailure(await runTool("/no/such/java", []))).toEqual(
    messages.processNotStarted({ command: "java", output: "spawn /no/such/java ENOENT" }),
  );
});
