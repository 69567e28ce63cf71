import { randomUUID } from "node:crypto";
import { InputError } from "@tuplescope/core";
import type { PRESENTER_REQUEST_SCHEMAS, RoomStatus } from "@tuplescope/protocol";
import type { Socket } from "socket.io";
import type { RunRegistry } from "../runs/run-registry";
import { monitorHeartbeat } from "../sockets/heartbeat";
import type { Handlers } from "../sockets/serve-requests";
import { roomMessages } from "./messages";
import type { Room } from "./room";

/** Time for which sharing can be resumed after its presenter disconnects, to allow for a page reload. */
const RECONNECT_TIMEOUT_MS = 10_000;

/**
 * Returns a factory of room request handlers for the presenter server's sockets. One socket presents at a time.
 *
 * Each consent starts a sharing session with a new id. Only the id of the active session can be resumed, so sharing
 * that has ended, for any reason, needs a new consent.
 */
export function createPresenterHandlerFactory(optionalRoom: Room | undefined, runs: RunRegistry) {
  let session: { sharingId: string; presenter: Socket } | undefined;

  const requireRoom = () => {
    if (!optionalRoom) throw new InputError(roomMessages.notEnabled());
    return optionalRoom;
  };
  const setPracticeAllowed = (allowed: boolean) => {
    requireRoom().studentRuns.setAllowed(allowed);
    requireRoom().presentation.updatePresenterState({ practice: allowed });
  };
  const setPresenterOnline = (isOnline: boolean) =>
    requireRoom().presentation.updatePresenterState({ isPresenterOffline: isOnline ? undefined : true });

  return (socket: Socket): Handlers<typeof PRESENTER_REQUEST_SCHEMAS> => {
    const isPresenter = () => session?.presenter === socket;
    const becomePresenter = (sharingId: string) => {
      setPresenterOnline(true);
      session = { sharingId, presenter: socket };
    };
    const endSession = () => {
      if (!isPresenter()) return;
      session = undefined;
      requireRoom().presentation.clear();
      setPresenterOnline(true);
      setPracticeAllowed(false);
    };
    monitorHeartbeat(socket, (isResponsive) => isPresenter() && setPresenterOnline(isResponsive));
    socket.on("disconnect", () => isPresenter() && setTimeout(endSession, RECONNECT_TIMEOUT_MS).unref());

    return {
      room(): RoomStatus | undefined {
        if (!optionalRoom) return undefined;
        const { getUrls, roster, polls, studentRuns } = optionalRoom;
        return {
          links: getUrls(),
          presenting: isPresenter(),
          watchers: roster.countStudents(),
          practice: {
            allowed: studentRuns.allowed,
            students: roster.countStudents("practice"),
            runs: studentRuns.runs.listRuns().length,
            maxRuns: studentRuns.limits.maxRuns,
          },
          poll: polls.getResults(),
        };
      },
      startPresenting() {
        const sharingId = randomUUID();
        becomePresenter(sharingId);
        return sharingId;
      },
      resumePresenting({ sharingId }) {
        requireRoom();
        if (!session) throw new InputError(roomMessages.sharingEnded({ seconds: RECONNECT_TIMEOUT_MS / 1000 }));
        if (session.sharingId !== sharingId) throw new InputError(roomMessages.notPresenter());
        becomePresenter(sharingId);
      },
      stopPresenting: endSession,
      present(request) {
        if (!isPresenter()) throw new InputError(roomMessages.notPresenter());
        const run = runs.listRuns().find(({ id }) => id === request.runId);
        requireRoom().presentation.update(request, run);
      },
      allowPractice: ({ allowed }) => setPracticeAllowed(allowed),
    };
  };
}
