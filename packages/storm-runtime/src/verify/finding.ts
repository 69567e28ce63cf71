import type { Message } from "@tuplescope/core";
import type { TaskReport } from "@tuplescope/metrics";
import type { Design, ResolvedEdge } from "@tuplescope/topology";
import type { EdgeResult } from "./result";

export interface Finding {
  /** The expected property. */
  claim: Message;
  /** How the Storm run violated `claim`. Undefined if the claim holds. */
  violation?: Message | undefined;
}

/** The routing counts of one edge in a Storm run. */
export interface EdgeTraffic extends EdgeResult {
  edge: ResolvedEdge;
  design: Design;
  senders: TaskReport[];
  receivers: TaskReport[];
}

/** Checks one invariant. Returns undefined if it does not apply to the edge. */
export type EdgeRule = (traffic: EdgeTraffic, edgeName: string) => Finding | undefined;
