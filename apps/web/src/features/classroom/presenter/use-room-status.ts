import type { RoomStatus } from "@tuplescope/protocol";
import { useEffect } from "react";
import { useRun } from "../../../state/run/store";
import { getRoomClient } from "../room/room-client";
import { useClassroom } from "./store";

const POLL_INTERVAL_MS = 1000;

/** Fetches the room status into `useClassroom`. Ignores a lost connection, which the run banner reports. */
export async function refreshRoomStatus(): Promise<void> {
  if (useRun.getState().offline) return;
  await getRoomClient()
    .getStatus()
    .then(
      (room) => useClassroom.setState({ room }),
      () => {},
    );
}

/** Polls the room status every `POLL_INTERVAL_MS` while the calling component is mounted. */
export function useRoomStatus(): RoomStatus | null | undefined {
  useEffect(() => {
    void refreshRoomStatus();
    const timer = setInterval(refreshRoomStatus, POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);
  return useClassroom((state) => state.room);
}
