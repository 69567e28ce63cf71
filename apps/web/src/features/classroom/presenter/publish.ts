import { getErrorMessage } from "@tuplescope/core";
import { hasRecordedKeys } from "@tuplescope/topology";
import { useDesign } from "../../../state/design/store";
import { useRun } from "../../../state/run/store";
import { useUi } from "../../../state/view/store";
import { useLesson } from "../../lessons/store";
import { monitorLink } from "../room/link-monitor";
import { getRoomClient } from "../room/room-client";
import { findUnconsentedSource, hashRecordedKeys, listContentKeys } from "./consent";
import { presenterMessages } from "./messages";
import { abortSharing } from "./session";
import { type SharingSession, setSession, useClassroom } from "./store";
import { getViewState } from "./view-state";

/** Changes within this interval, such as an edit and the end of its run, are published as one message. */
const PUBLISH_BATCH_MS = 40;

/**
 * Publishes the design, the run and the view state to the room on every change.
 *
 * @returns A function that stops publishing.
 */
export function startPublishing(): () => void {
  const client = getRoomClient();
  let lastPublished: { design: unknown; openCount: number; lesson: string | undefined; viewJson: string } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** True if the last checked design has no recorded keys other than those that the presenter opted to share. */
  let includesRecordedKeys = false;
  let lastChecked: { design: unknown; openCount: number } | undefined;

  /** Stops sharing and returns false if the current design has data that the presenter has not consented to share. */
  function checkConsent(session: SharingSession): boolean {
    const { design, openCount } = useDesign.getState();
    if (lastChecked?.design === design && lastChecked.openCount === openCount) return true;
    const allowedKeys = [...session.consentedKeys, ...session.publishedKeys];
    const trustInlineData = lastChecked?.openCount === openCount || !!useLesson.getState().activeStep;
    const source = findUnconsentedSource(design, allowedKeys, trustInlineData);
    if (source) {
      void abortSharing(presenterMessages.unconsentedData({ kind: source.kind, name: source.name }));
      return false;
    }
    lastChecked = { design, openCount };
    includesRecordedKeys = !hasRecordedKeys(design) || hashRecordedKeys(design) === session.recordedKeysHash;
    // After a reload, the design is empty until the stored one has loaded.
    const publishedKeys = listContentKeys(design);
    if (publishedKeys.length > 0) setSession({ ...session, publishedKeys });
    return true;
  }

  // Errors during a disconnection are ignored, because the full state is republished on reconnection.
  const handleRequestError = (error: unknown) => {
    if (client.isConnected) void abortSharing(getErrorMessage(error));
  };

  function publishState(): void {
    timer = undefined;
    const { session } = useClassroom.getState();
    if (!session || !checkConsent(session) || !client.isConnected) return;
    const { design, openCount } = useDesign.getState();
    const [viewState, lesson] = [getViewState(), useLesson.getState().activeStep?.fragment];
    if (viewState.view && !includesRecordedKeys) viewState.view.follow = undefined;
    const nextState = { design, openCount, lesson, viewJson: JSON.stringify(viewState) };
    const isDesignUnchanged =
      lastPublished?.design === design && lastPublished.openCount === openCount && lastPublished.lesson === lesson;
    if (isDesignUnchanged && lastPublished?.viewJson === nextState.viewJson) return;
    if (!lastPublished) client.resumePresenting(session.sharingId).catch(handleRequestError);
    const sharedDesign = isDesignUnchanged
      ? undefined
      : { design, lesson, includesRecordedKeys, isNewlyOpened: lastPublished?.openCount !== openCount };
    lastPublished = nextState;
    client.present({ ...viewState, sharedDesign }).catch(handleRequestError);
  }

  const schedulePublish = () => {
    timer ??= setTimeout(publishState, PUBLISH_BATCH_MS);
  };
  const republishState = () => {
    lastPublished = undefined;
    schedulePublish();
  };
  const unsubscribers = [useDesign, useUi, useRun, useLesson].map((store) => store.subscribe(schedulePublish));
  // Republish to detect whether another tab has become the presenter: the server then rejects the request.
  const unsubscribeRoom = useClassroom.subscribe(({ room }, previousState) => {
    if (!lastPublished || room === previousState.room || room?.presenting !== false) return;
    lastPublished.viewJson = "";
    schedulePublish();
  });
  const unsubscribeConnection = client.on("connection", (isConnected) => isConnected && republishState());
  const stopLinkMonitor = monitorLink(() => abortSharing(presenterMessages.addressExpired()));
  republishState();

  return () => {
    clearTimeout(timer);
    stopLinkMonitor();
    for (const unsubscribe of [...unsubscribers, unsubscribeRoom, unsubscribeConnection]) unsubscribe();
    client.stopPresenting().catch(() => {});
  };
}
