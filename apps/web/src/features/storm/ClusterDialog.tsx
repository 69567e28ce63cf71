import { UnstyledButton } from "@mantine/core";
import { formatMessage } from "@tuplescope/core";
import type { TopologySummary } from "@tuplescope/storm-runtime/nimbus";
import { useCallback, useState } from "react";
import { openDesign } from "../../state/persistence/open";
import { showTab } from "../../state/view/store";
import { countMessages } from "../../ui/counts/messages";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { stormFeatureMessages } from "./messages";
import { RequestStatus } from "./RequestStatus";
import { readTopology } from "./read-topology";
import type { RequestOptions, TopologyListing } from "./storm-client";
import { stormClient } from "./storm-client";
import { clusterTexts as texts } from "./texts/messages";
import { useRequest } from "./use-request";

function formatUptime(seconds: number): string {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const [unit, count] =
    hours >= 48 ? ["day", Math.floor(hours / 24)] : hours > 0 ? ["hour", hours] : ["minute", minutes];
  return formatMessage(stormFeatureMessages.uptime({ unit, count }));
}

function TopologyLoader({ topology: { id, name } }: { topology: TopologySummary }) {
  const openTopology = useCallback(
    async (options: RequestOptions) => {
      await openDesign((await readTopology(id, options)).design);
      showTab("cluster");
      closeDialog();
    },
    [id],
  );
  return <RequestStatus progress={useRequest(openTopology)} initialMessage={texts.reading({ name })} />;
}

function TopologyList({ listing }: { listing: TopologyListing }) {
  const [selectedTopology, setSelectedTopology] = useState<TopologySummary>();
  if (!listing) {
    return (
      <>
        <p>{texts.noNimbus()}</p>
        <p className="code-block">tuplescope --nimbus HOST[:PORT]</p>
        <p className="muted">{texts.requirements()}</p>
      </>
    );
  }
  return (
    <>
      <p className="muted">
        {(listing.topologies.length > 0 ? texts.topologies : texts.noTopologies)({ nimbus: listing.nimbus })}
      </p>
      <ul className="choices">
        {listing.topologies.map((topology) => (
          <li key={topology.id}>
            <UnstyledButton className="choice" onClick={() => setSelectedTopology(topology)}>
              <b>{topology.name}</b>
              <span className="muted">
                {texts.status({ status: topology.status.toLowerCase() })} ·{" "}
                {formatMessage(countMessages.workers({ count: topology.workers }))} ·{" "}
                {formatMessage(countMessages.tasks({ count: topology.tasks }))} · {formatUptime(topology.uptimeSecs)}
              </span>
            </UnstyledButton>
          </li>
        ))}
      </ul>
      {selectedTopology && <TopologyLoader key={selectedTopology.id} topology={selectedTopology} />}
    </>
  );
}

export default function ClusterDialog() {
  const progress = useRequest(stormClient.listTopologies);
  return (
    <Dialog title={texts.title()} size="md">
      <div className="stack">
        {progress.value === undefined ? (
          <RequestStatus progress={progress} initialMessage={texts.listing()} />
        ) : (
          <TopologyList listing={progress.value} />
        )}
      </div>
    </Dialog>
  );
}
