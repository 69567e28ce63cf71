import { getWatchRunId } from "@tuplescope/protocol";
import { readDesign } from "@tuplescope/topology";
import { openDesign } from "../../state/persistence/open";
import { getRunClient } from "../../state/run/run-client";

/** Opens the measured model of a watched topology. The URL names only its index, so no key enters the history. */
export async function openModel(topologyIndex: number): Promise<void> {
  await openDesign(readDesign(await getRunClient().query(getWatchRunId(topologyIndex), { type: "model" })));
  history.replaceState(null, "", location.pathname);
}
