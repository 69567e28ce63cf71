import { expect, test } from "vitest";
import { runCli } from "../../testing";

test("probe refuses a path that --jars would split, and a --key without a field", async () => {
  expect(await runCli("probe", "--out", "a,b")).toMatchObject({ code: 1, stderr: expect.stringContaining("a comma") });
  expect(await runCli("probe", "--out", "out", "--key", "count")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("count=word"),
  });
});
