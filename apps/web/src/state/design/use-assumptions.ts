import type { Topology } from "@tuplescope/topology";
import { type Assumptions, findAssumptions } from "@tuplescope/topology";
import { useDesign } from "./store";

// Every node calls the hook, so the result is cached per topology.
const assumptionsCache = new WeakMap<Topology, Assumptions>();

export function useAssumptions(): Assumptions {
  const topology = useDesign((state) => state.topology);
  return assumptionsCache.getOrInsertComputed(topology, findAssumptions);
}
