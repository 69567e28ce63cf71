import { formatMessage, type Message } from "@tuplescope/core";
import { hasErrors, useDesign } from "../../../state/design/store";
import { useRun } from "../../../state/run/store";
import { watchMessages } from "./messages";
import { useRoom } from "./store";

/** Returns the most important reason why the page is not showing a live run, if there is one. */
function useNotice(): Message | undefined {
  const { sharedDesign, presenterState, linkError } = useRoom();
  const isOffline = useRun((state) => state.offline);
  const firstError = useDesign((state) => (hasErrors(state) ? state.problems[0] : undefined));
  if (linkError) return linkError;
  if (isOffline) return watchMessages.offline();
  if (!sharedDesign) return undefined;
  if (presenterState.isPresenterOffline) return watchMessages.presenterOffline();
  if (sharedDesign.design.components.length === 0) return watchMessages.designEmpty();
  if (firstError) return watchMessages.designError({ cause: firstError.message });
  return presenterState.view?.hasRunError ? watchMessages.runError() : undefined;
}

export function RoomNotice() {
  const notice = useNotice();
  return (
    <p className="room-notice" role="status">
      {notice && formatMessage(notice)}
    </p>
  );
}
