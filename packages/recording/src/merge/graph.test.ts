import { expect, test } from "vitest";
import { isCoordinationStream } from "./graph";

test("Constants.COORDINATED_STREAM_ID is a coordination stream", () => {
  expect(isCoordinationStream("org.apache.storm.coordination.CoordinatedBolt/coord-stream")).toBe(true);
});
