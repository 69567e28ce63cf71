import { coreMessages } from "@tuplescope/core";
import { describeAssumption, findAssumptions, type Topology } from "@tuplescope/topology";
import { printNote } from "./terminal";

/** Prints to stderr which components' metrics depend on an assumption, such as synthetic keys. */
export function printAssumptions(topology: Topology): void {
  const { components } = findAssumptions(topology);
  for (const [assumption, ids] of Map.groupBy(components.keys(), (id) => components.get(id)!)) {
    printNote(coreMessages.atLocation({ location: { sequence: ids }, cause: describeAssumption(assumption) }));
  }
}
