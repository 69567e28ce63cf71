import type { Message } from "@tuplescope/core";
import { runCommand } from "../../../state/commands/commands";
import { getCurrentDesign } from "../../../state/design/store";
import { showNotification } from "../../../ui/notifications/notify";
import { getRoomClient } from "../room/room-client";
import { hashRecordedKeys, listContentKeys } from "./consent";
import { presenterMessages, presenterTexts } from "./messages";
import { setSession, useClassroom } from "./store";
import { refreshRoomStatus } from "./use-room-status";

/** Records the presenter's consent to share the current design. Nothing else may start a session. */
export async function startSharing(links: string[], includesRecordedKeys: boolean): Promise<void> {
  const consentedKeys = listContentKeys(getCurrentDesign());
  const recordedKeysHash = includesRecordedKeys ? hashRecordedKeys(getCurrentDesign()) : undefined;
  const sharingId = await getRoomClient().startPresenting();
  setSession({ sharingId, links, consentedKeys, publishedKeys: [], recordedKeysHash });
}

export function stopSharing(): void {
  const hadStudentRuns = !!useClassroom.getState().room?.practice.allowed;
  setSession(undefined);
  showNotification(hadStudentRuns ? presenterMessages.stoppedWithStudentRuns() : presenterMessages.stopped());
}

/** Ends the session, and tells the presenter `cause` and whether the class's link still works. */
export async function abortSharing(cause: Message): Promise<void> {
  const { session } = useClassroom.getState();
  if (!session) return;
  setSession(undefined);
  await refreshRoomStatus();
  const room = getRoomClient().isConnected ? useClassroom.getState().room : undefined;
  const link = !room ? "none" : room.links.some((url) => session.links.includes(url)) ? "same" : "changed";
  showNotification(presenterMessages.aborted({ cause, link }), "error", {
    label: presenterTexts.shareAgain(),
    run: () => runCommand("classroom"),
  });
}
