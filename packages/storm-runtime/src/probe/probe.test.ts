import { execFileSync } from "node:child_process";
import { MODELLED_KEYS } from "@tuplescope/storm-formats/parsed-topology";
import { expect, test } from "vitest";
import graphSource from "./java/TopologyGraph.java?raw";
import { formatSubmitCommand } from "./submit-command";

test("a shell reads the submit command's path and fields as they were given", () => {
  const text = `it's "a" $HOME \`id\` \\ * 極`;
  const keyFields = [{ to: text, field: "word" }];
  const command = formatSubmitCommand(`/tmp/${text}/probe.jar`, { keyFields, hashesOnly: true });
  const output = execFileSync("sh", ["-c", `storm() { printf '%s\\n' "$@"; }; ${command}`], { encoding: "utf8" });
  expect(output.trimEnd().split("\n")).toEqual([
    ...["jar", "app.jar", "com.example.Main", "--jars", `/tmp/${text}/probe.jar`],
    ...["-c", "topology.backpressure.wait.strategy=dev.tuplescope.probe.Probe"],
    ...["-c", "tuplescope.probe.hashes.only=true"],
    ...["-c", `tuplescope.probe.key.fields=${JSON.stringify(keyFields)}`],
  ]);
});

test("the probe records every config key that a design models", () => {
  const unnamedKeys = [...MODELLED_KEYS].filter((key) => !graphSource.includes(`"${key}"`));
  // The probe names this one by Storm's constant, and leaves out each consumer's argument.
  expect(unnamedKeys).toEqual(["topology.metrics.consumer.register"]);
});
