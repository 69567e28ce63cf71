import { resultsFeature } from "./features/results/feature";
import { persistHistory } from "./state/run/persist-history";
import "./styles";
import { ROOM_PATHS, WATCH_PATHS } from "@tuplescope/protocol";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { analysisFeature } from "./features/analysis/feature";
import { classroomFeature } from "./features/classroom/feature";
import { createSocketRoomClient, setRoomClient } from "./features/classroom/room/room-client";
import { coreFeature } from "./features/core/feature";
import { dataFeature, dataFileFallback } from "./features/data/feature";
import { importExportFeature } from "./features/import-export/feature";
import { languageFeature } from "./features/language/feature";
import { lessonsFeature } from "./features/lessons/feature";
import { persistenceFeature } from "./features/persistence/feature";
import { plannerFeature } from "./features/planner/feature";
import { publishingFeature } from "./features/publishing/feature";
import { reviewFeature } from "./features/review/feature";
import { scriptsFeature } from "./features/scripts/feature";
import { sharingFeature } from "./features/sharing/feature";
import { stormFeature } from "./features/storm/feature";
import { startAutosave } from "./state/persistence/autosave";
import { openFragment, openInitialDesign } from "./state/persistence/open";
import { features } from "./state/registry/features";
import { connectRuns } from "./state/run/controls";
import { setRunClient } from "./state/run/run-client";
import { hasServer } from "./state/server/deployment";
import { ServerConnection } from "./state/server/server-connection";
import { createSocketRunClient } from "./state/server/socket-run-client";
import { firstInput } from "./ui/lazy/lazy-component";
import { Designer } from "./workbench/shell/Designer";
import { Root } from "./workbench/shell/Root";
import { registerShortcuts } from "./workbench/shell/shortcuts";

// Files are dispatched, and the inspector's sections are rendered, in this order.
const DESIGNER_FEATURES = [
  coreFeature,
  persistenceFeature,
  sharingFeature,
  publishingFeature,
  reviewFeature,
  lessonsFeature,
  dataFeature,
  importExportFeature,
  scriptsFeature,
  resultsFeature,
  analysisFeature,
  plannerFeature,
  stormFeature,
  classroomFeature,
  languageFeature,
  dataFileFallback,
];

async function startDesigner() {
  features.push(...DESIGNER_FEATURES);
  startAutosave();
  await openInitialDesign();
  persistHistory();
  connectRuns();
  window.addEventListener("hashchange", openFragment);
  return <Designer />;
}

/** Registers only the features that need neither persistence nor runs, because a watcher has neither. */
async function startWatcher() {
  features.push(coreFeature, scriptsFeature);
  return (await import("./features/classroom/watch/start")).startWatching();
}

/** The page of `tuplescope watch`, whose only run is the user's own topology. */
async function startWatchPage() {
  features.push(coreFeature, analysisFeature);
  return (await import("./features/watch/start")).startWatchPage();
}

const PAGES_BY_PATH = new Map<string, () => Promise<ReactNode>>([
  [ROOM_PATHS.watch, startWatcher],
  [WATCH_PATHS.live, startWatchPage],
]);

function injectServerClients(): void {
  const connection = new ServerConnection();
  setRunClient(createSocketRunClient(connection));
  setRoomClient(createSocketRoomClient(connection));
  // A request connects too. Connecting earlier hides that delay from the first run.
  void firstInput.then(() => connection.connect());
}

/** Injects the clients, registers the features, and renders the page that the URL's path selects. */
export async function startApp(): Promise<void> {
  if (hasServer) injectServerClients();
  else (await import("./features/static-site/start")).startStaticSite();
  const page = await (PAGES_BY_PATH.get(location.pathname) ?? startDesigner)();
  registerShortcuts();
  createRoot(document.getElementById("root")!).render(<Root>{page}</Root>);
}
