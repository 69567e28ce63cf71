import { deflateSync } from "node:zlib";
import { CATALOG, GROUPING_NAMES } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  decodeLinkPayload,
  encodeLinkPayload,
  findProblems,
  formatDesign,
  formatJson,
  parseDesign,
  readDesign,
  resolveTopology,
} from "../index";
import { createDesignJsonSchema } from "./json-schema";

const edgeCaseNames = ["__proto__", "constructor", "極客慧", '"\\\n', "\ud800", "9007199254740993"];
const nameArbitrary = fc.oneof(
  fc.constantFrom(...edgeCaseNames),
  fc.string({ unit: "binary", minLength: 1, maxLength: 8 }),
);
const countArbitrary = fc.integer({ min: 1, max: 200 });
const finiteNumberArbitrary = fc.double({ noNaN: true, noDefaultInfinity: true });
const positionArbitrary = fc.record({ x: finiteNumberArbitrary, y: finiteNumberArbitrary }, { noNullPrototype: true });
const createPartialRecordArbitrary = (model, ...requiredKeys) =>
  fc.record(model, { requiredKeys, noNullPrototype: true });
const createShortArrayArbitrary = (item) => fc.array(item, { maxLength: 4 });

const designArbitrary = createPartialRecordArbitrary(
  {
    version: fc.constant(2),
    name: nameArbitrary,
    workers: countArbitrary,
    ackers: fc.nat(4),
    seed: fc.maxSafeInteger(),
    loadAwareShuffle: fc.boolean(),
    messageTimeouts: fc.boolean(),
    queueSize: countArbitrary,
    maxSpoutPending: countArbitrary,
    workerRestartSecs: fc.nat(60),
    components: createShortArrayArbitrary(
      createPartialRecordArbitrary(
        {
          id: nameArbitrary,
          type: fc.constantFrom(...CATALOG.map(({ type }) => type)),
          executors: countArbitrary,
          tasks: countArbitrary,
          costMs: fc.double({ min: 0, max: 1000, noNaN: true }),
          messageIds: fc.boolean(),
          maxSpoutPending: countArbitrary,
          faults: createPartialRecordArbitrary({ fail: fc.double({ min: 0, max: 1, noNaN: true }) }),
          outputFields: createShortArrayArbitrary(nameArbitrary),
          config: createPartialRecordArbitrary({
            text: nameArbitrary,
            field: nameArbitrary,
            rows: createShortArrayArbitrary(
              createShortArrayArbitrary(
                fc.oneof(nameArbitrary, finiteNumberArbitrary, fc.boolean(), fc.constant(null)),
              ),
            ),
          }),
          position: positionArbitrary,
        },
        "id",
        "type",
      ),
    ),
    edges: createShortArrayArbitrary(
      createPartialRecordArbitrary(
        {
          from: nameArbitrary,
          to: nameArbitrary,
          stream: nameArbitrary,
          grouping: fc.constantFrom(...GROUPING_NAMES),
          fields: createShortArrayArbitrary(nameArbitrary),
        },
        "from",
        "to",
      ),
    ),
    events: createShortArrayArbitrary(
      createPartialRecordArbitrary({ atSecs: countArbitrary, killWorker: fc.nat(3) }, "atSecs", "killWorker"),
    ),
    notes: createShortArrayArbitrary(
      createPartialRecordArbitrary({ text: nameArbitrary, position: positionArbitrary }, "text", "position"),
    ),
  },
  "version",
  "components",
  "edges",
);

describe("every valid design", () => {
  test("round-trips through the file format", async () => {
    await fc.assert(
      fc.property(designArbitrary, (design) => void expect(parseDesign(formatDesign(design))).toEqual(design)),
      { numRuns: 300 },
    );
  });

  test("round-trips through the link format", async () => {
    await fc.assert(
      fc.property(designArbitrary, async (design) => {
        const payload = await encodeLinkPayload(formatDesign(design));
        expect(payload).toMatch(/^[\w-]+$/);
        expect(parseDesign(await decodeLinkPayload(payload))).toEqual(design);
      }),
    );
  });
});

test("a corrupted file either parses or throws a single-line InputError", async () => {
  const spliceArbitrary = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.constantFrom("", "null", "[", "{}", '"', "-1", "1e999", '"__proto__"', ","),
  );
  await fc.assert(
    fc.property(designArbitrary, spliceArbitrary, (design, [offset, length, insertedText]) => {
      const text = formatDesign(design);
      const start = offset % text.length;
      try {
        findProblems(resolveTopology(parseDesign(text.slice(0, start) + insertedText + text.slice(start + length))));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).not.toContain("\n");
      }
    }),
    { numRuns: 1000 },
  );
});

const formatComponentFile = (settings) => JSON.stringify({ components: [{ id: "a", type: "keys", ...settings }] });

test.each([
  ["", "serialization.empty", {}],
  [" ".repeat(20_000_001), "serialization.tooLarge", { sizeMb: 20.1, maxMb: 20 }],
  ['{\n  "components": [}\n}', "serialization.invalidJson", { line: 2, column: 18 }],
  ["[]", "validation.rootNotObject", { value: "[]" }],
  ['{"version": 3, "components": 5}', "serialization.newerVersion", { version: 3, supportedVersion: 2 }],
  [formatComponentFile({ executors: 0 }), "validation.numberTooSmall", { path: "components[0].executors", min: 1 }],
  [formatComponentFile({ task: 2 }), "validation.unknownKey", { path: "components[0].task" }],
  [
    '{"components": [], "edges": [{"from": "a", "to": "b", "grouping": "Fields"}]}',
    "validation.notAllowed",
    { path: "edges[0].grouping", value: '"Fields"', allowedValues: { anyOf: expect.arrayContaining(['"fields"']) } },
  ],
  [
    '{"components": [], "events": [{"atSecs": 1}]}',
    "validation.missingAlternativeKey",
    { path: "events[0]", keys: { anyOf: ['"rebalance"', '"killWorker"', '"slowdown"'] } },
  ],
  [`{"components": ${"[".repeat(100)}${"]".repeat(100)}}`, "serialization.tooDeep", { maxDepth: 64 }],
  ["[".repeat(1e6), "serialization.tooDeep", { maxDepth: 64 }],
])("reports the cause and location of invalid input %#", async (text, code, params) => {
  await expect(Promise.try(parseDesign, text)).rejects.toMatchObject({ detail: { code, params } });
});

test("a long written as a JSON number is parsed without precision loss", () => {
  const text = '{"components": [{"id": "t", "type": "table", "config": {"rows": [[1234567890123456789, 12]]}}]}';
  expect(parseDesign(text).components[0].config.rows).toEqual([["1234567890123456789", 12]]);
});

test("changing one property changes one line of the file, regardless of key insertion order", () => {
  const formatLines = (component) => formatDesign(readDesign({ components: [component] })).split("\n");
  const linesBefore = formatLines({ id: "a", type: "keys", tasks: 2, position: { x: 1, y: 2 } });
  const linesAfter = formatLines({ position: { y: 9, x: 8 }, tasks: 2, type: "keys", id: "a" });
  expect(linesAfter.filter((line, index) => line !== linesBefore[index])).toEqual([
    '      "position": { "x": 8, "y": 9 }',
  ]);
});

test("a truncated, malformed or oversized link is rejected", async () => {
  const payload = await encodeLinkPayload("some text that is long enough to cut");
  const damagedLinkError = { detail: { code: "serialization.damagedLink" } };
  await expect(decodeLinkPayload(payload.slice(0, -6))).rejects.toMatchObject(damagedLinkError);
  await expect(decodeLinkPayload("not base64 !")).rejects.toMatchObject(damagedLinkError);
  await expect(decodeLinkPayload(deflateSync(Buffer.alloc(21e6)).toString("base64url"))).rejects.toMatchObject({
    detail: { code: "serialization.linkTooLarge", params: { maxMb: 20 } },
  });
});

test("a link decodes in either base64 alphabet, with or without padding", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme-ascii" }), async (text) => {
      const base64 = deflateSync(text).toString("base64");
      const base64Url = base64.replaceAll("+", "-").replaceAll("/", "_");
      for (const payload of [base64, base64Url, base64Url.replaceAll("=", "")])
        expect(await decodeLinkPayload(payload)).toBe(text);
    }),
  );
});

test("a link with one modified character is rejected or decodes to the original text", async () => {
  const text = formatDesign(readDesign({ components: [{ id: "keys", type: "keys", rate: 20 }] }));
  const payload = await encodeLinkPayload(text);
  await fc.assert(
    fc.property(fc.nat(payload.length - 1), fc.string({ unit: "binary", maxLength: 1 }), async (index, replacement) => {
      const result = await decodeLinkPayload(payload.slice(0, index) + replacement + payload.slice(index + 1)).catch(
        (error) => error,
      );
      expect(result).toSatisfy((value) => value === text || value instanceof InputError);
    }),
    { numRuns: 300 },
  );
});

test("the published JSON Schema matches the design schema (update with `vitest -u`)", async () => {
  await expect(formatJson(createDesignJsonSchema())).toMatchFileSnapshot(
    "../../../../apps/web/public/tuplescope.schema.json",
  );
});
