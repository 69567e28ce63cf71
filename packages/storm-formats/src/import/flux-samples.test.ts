import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { exportFlux } from "../export";
import { importTopology } from ".";
import { createErrorPattern, summarizeNotes } from "./testing";

// FLUX_SAMPLES is a directory of public Flux files. Its expected.json has a YAML parser's result for each file.
const sampleDirectory = process.env.FLUX_SAMPLES;
const readSample = (name) => readFileSync(`${sampleDirectory}/${name}`, "utf8");

describe.skipIf(!sampleDirectory)("public Flux samples", () => {
  const toOptionalNumber = (value) => (typeof value === "number" ? value : undefined);
  const GROUPINGS = { SHUFFLE: "shuffle", FIELDS: "fields", LOCAL_OR_SHUFFLE: "localOrShuffle", CUSTOM: "custom" };

  test.each(sampleDirectory ? Object.entries(JSON.parse(readSample("expected.json"))) : [["none"]])(
    "%s",
    async (name, expected) => {
      const importPromise = importTopology([{ name, text: readSample(name) }]);
      if (expected.status === "no-graph" && expected.includes?.length > 0)
        return expect(importPromise).rejects.toMatchObject(
          createErrorPattern("flux.graphInMissingIncludes", { names: expected.includes }),
        );
      if (expected.status === "no-graph")
        return expect(importPromise).rejects.toMatchObject(
          createErrorPattern("core.atLocation", { cause: { code: "flux.graphInTopologySource" } }),
        );
      if (expected.status === "invalid")
        return expect(importPromise).rejects.toMatchObject(
          createErrorPattern("core.atLocation", { cause: { code: "flux.topologySourceWithGraph" } }),
        );

      const { design, notes, missingIncludes } = await importPromise;
      const expectedComponents = [...expected.spouts, ...expected.bolts];
      expect(design.name).toBe(expected.name?.includes("${") ? undefined : (expected.name ?? undefined));
      expect([design.workers, missingIncludes]).toEqual([toOptionalNumber(expected.workers), expected.includes]);
      expect(design.components.map(({ id, type, executors = 1, tasks }) => [id, type, executors, tasks])).toEqual(
        expectedComponents.map((component, index) => [
          component.id,
          index < expected.spouts.length ? "standInSpout" : "standInBolt",
          toOptionalNumber(component.parallelism) ?? 1,
          toOptionalNumber(component.numTasks),
        ]),
      );
      expect(
        design.edges.map(({ from, to, stream = "default", grouping, fields, imported }) => [
          from,
          to,
          stream,
          grouping,
          fields,
          imported?.className,
        ]),
      ).toEqual(
        expected.streams.map((stream) => [
          stream.from,
          stream.to,
          stream.streamId,
          GROUPINGS[stream.type],
          stream.type === "FIELDS" ? stream.args : undefined,
          stream.customClass,
        ]),
      );
      const unresolvedValues = [
        expected.workers,
        ...expectedComponents.flatMap((component) => [component.parallelism, component.numTasks]),
      ].filter((value) => typeof value === "string");
      for (const value of unresolvedValues)
        expect(summarizeNotes(notes)).toContainEqual(
          expect.objectContaining({ code: "parsedTopology.unknownSetting", value }),
        );

      expect(exportFlux(design)).toBe(readSample(name));
      const edgeIndex = design.edges.findIndex(({ grouping }) => /shuffle/i.test(grouping));
      if (edgeIndex < 0) return;
      const [originalLines, editedLines] = [
        readSample(name),
        exportFlux({ ...design, edges: design.edges.with(edgeIndex, { ...design.edges[edgeIndex], grouping: "all" }) }),
      ].map((text) => text.split("\n"));
      expect([
        editedLines.length,
        editedLines.filter((line, index) => line !== originalLines[index]).map((line) => line.trim()),
      ]).toEqual([originalLines.length, ["type: ALL"]]);
    },
  );
});
