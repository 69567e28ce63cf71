import { expect, test } from "vitest";
import { compileJava, describeProcessFailure, JVM_OPTIONS, openToolchain, runTool } from "./index";

const SOURCE = `class Crash {
    void main(String[] args) throws Exception {
        var field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        ((sun.misc.Unsafe) field.get(null)).allocateMemory(8);
        switch (args[0]) {
            case "throw" -> throw new RuntimeException(new java.io.IOException("disk full"));
            case "allocate" -> IO.println(new long[1 << 28].length);
            default -> Runtime.getRuntime().halt(7);
        }
    }
}`;

test.each([
  ["throw", { output: "Caused by: java.io.IOException: disk full" }],
  ["allocate", { output: "java.lang.OutOfMemoryError: Java heap space" }],
  ["halt", { code: "7" }],
])("a real JVM that prints warnings and then fails (%s) is reported with the cause", async (action, params) => {
  const toolchain = await openToolchain();
  const classpath = await compileJava(toolchain, { "Crash.java": SOURCE });
  const result = await runTool(toolchain.java, [...JVM_OPTIONS, "-Xmx32m", "-cp", classpath, "Crash", action]);
  expect(result.lines).toContainEqual(expect.stringMatching(/^WARNING: .*sun\.misc\.Unsafe/));
  expect(describeProcessFailure(result).params).toEqual({ command: "java", ...params });
});

test("a compilation error is reported with its location", async () => {
  await expect(compileJava(await openToolchain(), { "Broken.java": "class Broken { Nope field; }" })).rejects.toThrow(
    "The javac process reported: Broken.java:1: error: cannot find symbol",
  );
});
