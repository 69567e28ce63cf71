import { ROOM_PATHS } from "@tuplescope/protocol";
import type { ReactNode } from "react";
import { useUi } from "../../../state/view/store";
import { subscribeToRoom } from "./store";
import { Watcher } from "./Watcher";

export function startWatching(): ReactNode {
  // A fragment holds a design or a lesson, which only the practice page can run.
  if (location.hash.includes("=")) {
    location.replace(ROOM_PATHS.practice + location.hash);
    return null;
  }
  useUi.setState({ readOnly: true });
  subscribeToRoom();
  return <Watcher />;
}
