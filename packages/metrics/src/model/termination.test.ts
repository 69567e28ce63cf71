import { formatMessage } from "@tuplescope/core";
import { expect, test } from "vitest";
import { terminationMessages } from "./messages";
import { describeTermination } from "./termination";

const message = terminationMessages.tupleLimitReached({ tupleCount: 1000 });

test.each([
  [{}, "The spouts were stopped after 1,000 tuples."],
  [{ component: "a" }, 'Component "a": The spouts were stopped after 1,000 tuples.'],
  [{ component: "a", line: 3 }, 'Component "a", line 3: The spouts were stopped after 1,000 tuples.'],
])("describeTermination prefixes the cause with the location %j", (location, expected) => {
  expect(formatMessage(describeTermination({ message, ...location }))).toBe(expected);
});
