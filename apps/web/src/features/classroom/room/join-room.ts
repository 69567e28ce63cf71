import type { Message } from "@tuplescope/core";
import type { RoomState } from "@tuplescope/protocol";
import { showNotification } from "../../../ui/notifications/notify";
import { monitorLink } from "./link-monitor";
import { linkCheckMessages, roomChangeMessages } from "./messages";
import { getRoomClient } from "./room-client";

type PresenterState = RoomState["presenterState"];

/** Returns the announcement of a change in what the presenter shares or allows, if there is one. */
function describeRoomChange(previousState: PresenterState, state: PresenterState): Message | undefined {
  const hasSharingEnded = previousState.view !== undefined && state.view === undefined;
  if (previousState.practice && !state.practice) {
    return hasSharingEnded ? roomChangeMessages.sharingAndPracticeEnded() : roomChangeMessages.practiceEnded();
  }
  if (hasSharingEnded) return roomChangeMessages.sharingEnded();
  return !previousState.practice && state.practice ? roomChangeMessages.practiceAllowed() : undefined;
}

interface RoomMembership {
  /** Sends the page's subscription request. Called on every connection. */
  subscribe(): Promise<unknown>;
  onLinkExpired(explanation: Message): void;
}

/** Keeps a student's page subscribed to the room, and announces changes in what the presenter shares or allows. */
export function joinRoom({ subscribe, onLinkExpired }: RoomMembership): void {
  const client = getRoomClient();
  let previousState: PresenterState | undefined;
  client.on("presenterState", (state) => {
    const announcement = previousState && describeRoomChange(previousState, state);
    if (announcement) showNotification(announcement);
    previousState = state;
  });
  // The request fails only on disconnection, and is repeated on reconnection.
  const handleConnection = (isConnected: boolean) => isConnected && subscribe().catch(() => {});
  client.on("connection", handleConnection);
  handleConnection(client.isConnected);
  client.connect();
  monitorLink(() => onLinkExpired(linkCheckMessages.linkExpired()));
}
