import type { StepId } from "@tuplescope/protocol";
import { useEffect, useRef, useState } from "react";
import { useRun } from "../../../state/run/store";
import { runAndReportErrors } from "../../../ui/notifications/notify";
import { getRoomClient } from "../room/room-client";
import { watchMessages } from "./messages";

/** Returns this browser's vote on `step`. The room stores it, so it is the same after a reload. */
export function useVote({ lessonKey, index }: StepId) {
  const [countedChoice, setCountedChoice] = useState<number>();
  const [pendingChoice, setPendingChoice] = useState<number>();
  const requestCount = useRef(0);
  const isOffline = useRun((state) => state.offline);

  // Replies arrive in the order of their requests, so this one cannot overwrite a later vote.
  useEffect(() => {
    if (isOffline) return;
    getRoomClient()
      .getVote({ lessonKey, index })
      .then(
        (choiceIndex) => setCountedChoice(choiceIndex ?? undefined),
        // The request fails only on disconnection, and is repeated on reconnection.
        () => {},
      );
  }, [lessonKey, index, isOffline]);

  async function castVote(choiceIndex: number): Promise<void> {
    const requestNumber = ++requestCount.current;
    setPendingChoice(choiceIndex);
    await runAndReportErrors(async () => {
      await getRoomClient().vote({ step: { lessonKey, index }, choiceIndex });
      setCountedChoice(choiceIndex);
    }, watchMessages.voteFailed);
    if (requestNumber === requestCount.current) setPendingChoice(undefined);
  }

  return { choiceIndex: pendingChoice ?? countedChoice, isCounted: countedChoice !== undefined, castVote };
}
