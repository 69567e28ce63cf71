import type { ReactNode } from "react";
import { features } from "../../state/registry/features";
import { useRun } from "../../state/run/store";
import { useUi } from "../../state/view/store";
import { ErrorCount, LogTab } from "./LogTab";
import { watchPageTexts as texts } from "./messages";
import { subscribeToTopology } from "./store";
import { WatchPage } from "./WatchPage";

export function startWatchPage(): ReactNode {
  // A recording has no log.
  const isVisible = () => !!useRun.getState().frame?.snapshot.watch?.isLocal;
  features.push({
    tabs: [
      {
        id: "program-log",
        label: texts.log(),
        description: texts.logHelp(),
        isVisible,
        Badge: ErrorCount,
        View: LogTab,
      },
    ],
  });
  useUi.setState({ readOnly: true });
  subscribeToTopology();
  return <WatchPage />;
}
