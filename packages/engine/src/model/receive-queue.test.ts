import { LIMITS } from "@tuplescope/topology";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ReceiveQueue, TICK } from "./receive-queue";

const tupleArbitrary = fc.record({
  input: fc.integer({ min: TICK, max: LIMITS.edges - 1 }),
  target: fc.nat(LIMITS.tasksPerComponent - 1),
  source: fc.nat(LIMITS.tasks),
  hash: fc.integer(),
  metadata: fc.constantFrom(undefined, { refCount: 1 }),
  value: fc.oneof(fc.string(), fc.double()),
});

test("preserves FIFO order and all tuple fields at the design limits and across resizes", async () => {
  const operationArbitrary = fc.oneof(
    { arbitrary: tupleArbitrary, weight: 3 },
    { arbitrary: fc.constant(undefined), weight: 1 },
  );
  await fc.assert(
    fc.property(fc.array(operationArbitrary, { maxLength: 600, size: "max" }), (operations) => {
      const queue = new ReceiveQueue(1, 100);
      const dequeuedTuples = [];
      const dequeueTuple = () => {
        const slot = queue.shift();
        const address = {
          input: queue.getInputIndex(slot),
          target: queue.getTargetIndex(slot),
          source: queue.getSourceTaskId(slot),
        };
        dequeuedTuples.push({
          ...address,
          hash: queue.getHash(slot),
          metadata: queue.takeMetadata(slot),
          value: queue.getValue(slot, 0),
        });
      };
      for (const tuple of operations) {
        if (tuple)
          queue.setValue(
            queue.push(tuple.input, tuple.target, tuple.source, tuple.hash, tuple.metadata),
            0,
            tuple.value,
          );
        else if (queue.size > 0) dequeueTuple();
      }
      while (queue.size > 0) dequeueTuple();
      expect(dequeuedTuples).toEqual(operations.filter(Boolean));
    }),
    { numRuns: 30 },
  );
});
