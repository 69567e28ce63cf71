import type { RunningTopology } from "@tuplescope/storm-runtime/nimbus";
import type { Topology } from "@tuplescope/topology";
import { create } from "zustand";

export interface ClusterSnapshot extends RunningTopology {
  /** The topology id assigned by Nimbus. */
  id: string;
  readAt: Date;
}

/** The latest snapshot read from a cluster. It is not persisted, because it becomes stale quickly. */
export const useClusterSnapshot = create<{ clusterSnapshot: ClusterSnapshot | undefined }>(() => ({
  clusterSnapshot: undefined,
}));

export function hasClusterSnapshot({ design }: Topology): boolean {
  const { clusterSnapshot } = useClusterSnapshot.getState();
  return !!clusterSnapshot && clusterSnapshot.design.name === design.name;
}
