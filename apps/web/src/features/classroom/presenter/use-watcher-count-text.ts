import { useRun } from "../../../state/run/store";
import { presenterTexts } from "./messages";
import { useClassroom } from "./store";

/** Returns the number of students in the room as text, or undefined while the server is unreachable. */
export function useWatcherCountText(): string | undefined {
  const isOffline = useRun((state) => state.offline);
  const room = useClassroom((state) => state.room);
  if (isOffline) return undefined;
  return presenterTexts.watcherCount({ count: room?.watchers ?? 0, practiceCount: room?.practice.students ?? 0 });
}
