import type { LinkTarget } from "../../../state/registry/features";
import { roomLinkTexts } from "./messages";
import { useClassroom } from "./store";
import { refreshRoomStatus } from "./use-room-status";

/** Returns the watch link at the address that the presenter has selected, or undefined if there is no room. */
export async function getRoomLinkTarget(): Promise<LinkTarget | undefined> {
  await refreshRoomStatus();
  const { room, linkIndex } = useClassroom.getState();
  if (!room) return undefined;
  return {
    url: room.links[linkIndex] ?? room.links[0]!,
    description: room.practice.allowed ? roomLinkTexts.practiceAllowed() : roomLinkTexts.practiceNotAllowed(),
  };
}
