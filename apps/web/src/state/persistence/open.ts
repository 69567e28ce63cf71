import { DEFAULT_EXAMPLE, type Example } from "@tuplescope/lessons";
import {
  type Design,
  decodeLinkPayload,
  generateUniqueName,
  getSettings,
  isSameDesign,
  parseDesign,
  readDesign,
} from "@tuplescope/topology";
import { flushDrafts } from "../../ui/forms/drafts";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { getCurrentDesign, useDesign } from "../design/store";
import { fillMissingPositions } from "../layout/auto-layout";
import { dispatchToFeatures } from "../registry/features";
import { followKey } from "../run/controls";
import { hasServer } from "../server/deployment";
import { setSelection, showTab } from "../view/store";
import { showPersistedDesign, showTransientDesign, waitForPendingWrites } from "./autosave";
import { listDesigns, purgeDeletedDesigns, type StoredDesign } from "./database";
import { persistenceMessages } from "./messages";
import { recoverRescuedDesigns } from "./rescue";
import { tabDesignId, tabTransientDesign } from "./tab-design";
import { restoreTabView, storeTabView } from "./tab-view";

/** Leaves room for a suffix within the 200 characters of a design's name. */
const MAX_COPY_BASE_NAME_LENGTH = 180;

const hasOpenDesign = () => useDesign.getState().openCount > 0;

/** Returns an empty list if storage fails. The first save reports the failure. */
const listDesignsOrEmpty = () => listDesigns().catch((): StoredDesign[] => []);

/** Opens `record`, or shows a notification if its design is invalid. */
export function openStoredDesign(record: StoredDesign): Promise<void> {
  return runAndReportErrors(
    () => showPersistedDesign(readDesign(record.design), record),
    ({ cause }) => persistenceMessages.openDesignFailed({ name: record.name, cause }),
  );
}

/** Opens `incomingDesign` under a new record, or under an identical stored one. Never overwrites another design. */
export async function openDesign(incomingDesign: Design): Promise<void> {
  const design = await fillMissingPositions(incomingDesign);
  flushDrafts();
  await waitForPendingWrites();
  const records = await listDesignsOrEmpty();
  showPersistedDesign(
    design,
    records.find((record) => !record.deletedAt && isSameDesign(record.design as Design, design)),
  );
}

export function openNewDesign(): Promise<void> {
  return openDesign({ name: "untitled", components: [], edges: [] });
}

/** Opens a copy of the current design under a new record, with a name that no stored design has. */
export async function openCopy(): Promise<void> {
  const design = getCurrentDesign();
  const { name } = getSettings(design);
  const baseName = name.replace(/-copy(?:-\d+)?$/, "").slice(0, MAX_COPY_BASE_NAME_LENGTH);
  await waitForPendingWrites();
  const usedNames = (await listDesignsOrEmpty()).map((record) => record.name);
  showPersistedDesign({ ...design, name: generateUniqueName(`${baseName}-copy`, [name, ...usedNames]) });
}

/** Displays an example. It is not stored until it is edited. */
export async function openExample({ design, edge, key, tab = "keys" }: Example): Promise<void> {
  showTransientDesign(await fillMissingPositions(design));
  if (edge !== undefined) setSelection({ edges: [edge] });
  followKey(key);
  showTab(tab);
}

/**
 * Opens the content of the URL fragment, and returns whether there was any to open. A `design` fragment is then removed
 * from the URL, so that a reload does not reopen it.
 */
export async function openFragment(): Promise<boolean> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const encodedDesign = fragment.get("design");
  const isOpened = await runAndReportErrors(async () => {
    if (encodedDesign === null) return dispatchToFeatures((feature) => feature.openFragment?.(fragment));
    await openDesign(parseDesign(await decodeLinkPayload(encodedDesign)));
    history.replaceState(null, "", location.pathname);
    return true;
  }, persistenceMessages.openLinkFailed);
  return isOpened ?? false;
}

async function fetchCommandLineDesign(): Promise<Design | undefined> {
  if (!hasServer) return undefined;
  const { design } = await (await fetch("/api/opened")).json();
  return design ? readDesign(design) : undefined;
}

/** Reopens the design and the view that this tab had before the page was loaded. Returns whether there was one. */
async function reopenTabDesign(records: StoredDesign[]): Promise<boolean> {
  const record = records.find(({ id }) => id === tabDesignId.get());
  const transientDesign = tabTransientDesign.get();
  if (record) await openStoredDesign(record);
  else if (transientDesign) await runAndReportErrors(() => showTransientDesign(readDesign(transientDesign)));
  if (hasOpenDesign()) restoreTabView();
  return hasOpenDesign();
}

/** Opens the first available design of: the URL's, this tab's, the command line's, the last saved, the word count. */
export async function openInitialDesign(): Promise<void> {
  window.addEventListener("pagehide", storeTabView);
  await recoverRescuedDesigns()
    .then(listDesigns)
    .then(purgeDeletedDesigns)
    .catch(() => {});
  if (await openFragment()) return;
  const [records, commandLineDesign] = await Promise.all([
    listDesignsOrEmpty(),
    fetchCommandLineDesign().catch(() => undefined),
  ]);
  const isReload = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming)?.type === "reload";
  if ((isReload || !commandLineDesign) && (await reopenTabDesign(records))) return;
  if (commandLineDesign) return openDesign(commandLineDesign);
  const lastSavedRecord = records.find(({ deletedAt }) => !deletedAt);
  if (lastSavedRecord) await openStoredDesign(lastSavedRecord);
  if (!hasOpenDesign()) await openExample(DEFAULT_EXAMPLE);
}
