import { expect, test } from "vitest";
import { parseNimbusGrouping } from ".";

test.each([
  ["shuffle", [], "shuffle"],
  ["fields", ["word"], "fields"],
  ["fields", [], "global"],
  ["local_or_shuffle", [], "localOrShuffle"],
  ["partial_key", [], "partialKey"],
  ["custom_object", [], "custom"],
  ["custom_serialized", [], "custom"],
])("Nimbus's grouping %s on %j is %s", (name, fields, expected) => {
  expect(parseNimbusGrouping(name, fields)).toBe(expected);
});
