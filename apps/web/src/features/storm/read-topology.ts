import type { RunningTopology } from "@tuplescope/storm-runtime/nimbus";
import { useClusterSnapshot } from "./cluster-snapshot";
import type { RequestOptions } from "./storm-client";
import { stormClient } from "./storm-client";

export async function readTopology(id: string, options?: RequestOptions): Promise<RunningTopology> {
  const runningTopology = await stormClient.readTopology(id, options);
  useClusterSnapshot.setState({ clusterSnapshot: { ...runningTopology, id, readAt: new Date() } });
  return runningTopology;
}
