import { formatMessage } from "@tuplescope/core";
import { computeAssignment, type Design, resolveTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { explainRoute } from "./explain-route";

/** Explains the last edge of `design` for a key with one value. */
function explainLastEdge(design: Design, value: string | number) {
  const route = explainRoute(resolveTopology(design).edges.at(-1)!, [value], computeAssignment(design), false);
  return { steps: route.steps.map(formatMessage), destination: formatMessage(route.destination) };
}

test("lists the subscriber's tasks in each worker that hosts the sender", () => {
  // Executors are assigned round-robin in task order: a #1, #2 and #3 to workers 0, 1 and 0, and b #4 to worker 1.
  const { steps } = explainLastEdge(
    {
      workers: 2,
      ackers: 0,
      components: [
        { id: "a", type: "collect", executors: 3 },
        { id: "b", type: "lines" },
      ],
      edges: [{ from: "b", to: "a", grouping: "localOrShuffle" }],
    },
    "the",
  );
  expect(steps.slice(1)).toEqual([expect.stringMatching(/worker 1: #2$/)]);
});

test("asks the sender's definition for the target of a direct emit", () => {
  // The sink has tasks #1 to #3, and 5 mod 3 is index 2.
  const { destination } = explainLastEdge(
    {
      ackers: 0,
      components: [
        { id: "a", type: "collect", executors: 3 },
        { id: "numbers", type: "numbers" },
        { id: "router", type: "route" },
      ],
      edges: [
        { from: "numbers", to: "router" },
        { from: "router", to: "a", grouping: "direct" },
      ],
    },
    5,
  );
  expect(destination).toBe("task #3");
});
