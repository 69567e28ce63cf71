import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createZipfSampler, fromCell, hashKey, hashValue, KeyIndex, parseValue, Random, TopK, toCell } from "../index";
import { decodeValue, encodeValue } from "./value-codec";

describe("Java hash code", () => {
  // From the definitions in the Java SE API.
  test.each([
    ["", "string", 0],
    ["the", "string", 116 * 961 + 104 * 31 + 101],
    ["😀", "string", 0xd83d * 31 + 0xde00],
    ["polygenelubricants", "string", -(2 ** 31)],
    [null, "string", 0],
    [true, "boolean", 1231],
    [false, "boolean", 1237],
    [-1, "int", -1],
    [-1, "long", 0],
    [2 ** 32 + 5, "long", 1 ^ 5],
    [2n ** 63n - 1n, "long", 0x7fffffff ^ -1],
    [1, "double", 0x3ff00000],
    [0, "double", 0],
    [-0, "double", -(2 ** 31)],
    [Number.NaN, "double", 0x7ff80000],
  ])("of %o as %s", (value, type, hash) => {
    expect(hashValue(value, type)).toBe(hash);
  });

  test("is equal for the number and bigint representations of a long", async () => {
    await fc.assert(
      fc.property(fc.maxSafeInteger(), (long) => hashValue(long, "long") === hashValue(BigInt(long), "long")),
    );
  });
});

describe("values", () => {
  test.each([
    ["2147483648", "int"],
    ["1.5", "long"],
    ["9223372036854775808", "long"],
    ["", "double"],
    ["0x10", "double"],
    ["yes", "boolean"],
  ])("%j does not parse as %s", (text, type) => {
    expect(parseValue(text, type)).toBeUndefined();
  });

  test("every double and long round-trips through JSON", async () => {
    const roundTripValue = (value, type) => fromCell(JSON.parse(JSON.stringify(toCell(value))), type);
    await fc.assert(fc.property(fc.double(), (double) => Object.is(roundTripValue(double, "double"), double)));
    await fc.assert(
      fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), (long) => {
        return BigInt(roundTripValue(parseValue(String(long), "long"), "long")) === long;
      }),
    );
  });
});

describe("KeyIndex", () => {
  test("distinguishes 0.0 from -0.0 and treats NaN as equal to itself, as Java does, under a hash collision", () => {
    const index = new KeyIndex(1);
    expect([0, -0, Number.NaN, 0, -0, Number.NaN].map((key) => index.findSlot(7, [key], [0]))).toEqual([
      0, 1, 2, 0, 1, 2,
    ]);
  });

  // "Aa" and "BB" have equal hash codes, so all 512 strings of nine such pairs collide, which exceeds MAX_PROBES.
  const collidingKey = fc
    .array(fc.constantFrom("Aa", "BB"), { minLength: 9, maxLength: 9 })
    .map((pairs) => pairs.join(""));

  test("assigns slots in insertion order regardless of collisions", async () => {
    const key = fc.tuple(fc.oneof(collidingKey, collidingKey, fc.constantFrom("__proto__", "null", null)), fc.nat(1));
    await fc.assert(
      fc.property(fc.array(key, { minLength: 600, maxLength: 700 }), (keys) => {
        const index = new KeyIndex(2);
        const serializedKeys = keys.map((keyValues) => JSON.stringify(keyValues));
        const distinctKeys = [...new Set(serializedKeys)];
        const slots = keys.map((keyValues) =>
          index.findSlot(hashKey(keyValues, [0, 1], ["string", "int"]), keyValues, [0, 1]),
        );
        expect(slots).toEqual(serializedKeys.map((serializedKey) => distinctKeys.indexOf(serializedKey)));
      }),
      { numRuns: 30 },
    );
  });
});

test("TopK retains the highest weights and orders ties by insertion", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(9)), fc.integer({ min: 1, max: 6 }), (weights, limit) => {
      const topK = new TopK(limit);
      for (const [item, weight] of weights.entries()) topK.offerItem(item, weight);
      expect(topK.items).toEqual([...weights.keys()].sort((a, b) => weights[b] - weights[a]).slice(0, limit));
    }),
  );
});

test("the Zipf sampler draws three ranks with probabilities 6/11, 3/11 and 2/11", () => {
  const [sampleRank, random, counts] = [createZipfSampler(3, 1), new Random(1, "test"), [0, 0, 0]];
  for (let i = 0; i < 110_000; i++) counts[sampleRank(random)]++;
  expect(counts.map((count) => Math.round(count / 2000))).toEqual([30, 15, 10]);
});

test.each([null, true, "NaN", "1", 1, -0, 0.1, Number.NaN, Number.NEGATIVE_INFINITY, 2n ** 63n - 1n])(
  "encodeValue and decodeValue preserve %o through JSON",
  (value) => {
    expect(decodeValue(JSON.parse(JSON.stringify(encodeValue(value))))).toBe(value);
  },
);
