import { Button } from "@mantine/core";
import { Users } from "lucide-react";
import { useEffect } from "react";
import { runCommand } from "../../../state/commands/commands";
import { presenterTexts } from "./messages";
import { startPublishing } from "./publish";
import { useClassroom } from "./store";
import { useRoomStatus } from "./use-room-status";
import { useWatcherCountText } from "./use-watcher-count-text";
import "./presenter.css";

/** Publishes to the room only while mounted, so the indicator is visible whenever sharing is active. */
export default function SharingIndicator() {
  useEffect(startPublishing, []);
  useRoomStatus();
  const watcherCount = useClassroom((state) => state.room?.watchers ?? 0);
  const watcherCountText = useWatcherCountText();
  const label = watcherCountText
    ? presenterTexts.sharingWith({ watcherCountText })
    : presenterTexts.offlineDescription();
  return (
    <Button
      variant="default"
      className="sharing-indicator"
      aria-label={label}
      title={label}
      leftSection={<Users size={14} />}
      onClick={() => runCommand("classroom")}
    >
      {watcherCountText ? watcherCount : presenterTexts.offline()}
    </Button>
  );
}
