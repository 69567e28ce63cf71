import { InputError } from "@tuplescope/core";
import type { ROOM_REQUEST_SCHEMAS } from "@tuplescope/protocol";
import type { Socket } from "socket.io";
import { createRateLimiter } from "../sockets/rate-limit";
import type { Handlers } from "../sockets/serve-requests";
import { POLL_LIMITS } from "./limits";
import { roomMessages } from "./messages";
import type { Polls } from "./polls";
import { isRunAlias, type Presentation } from "./presentation";
import type { RoomPage, Roster } from "./roster";
import { getStudentId } from "./student-id";
import type { StudentRuns } from "./student-runs";
import type { WatcherBroadcaster } from "./watcher-broadcaster";

/** Per watcher. It is above what one page needs, and low enough that one watcher cannot starve the others. */
const MAX_CONCURRENT_QUERIES = 16;

export interface RoomServices {
  broadcaster: WatcherBroadcaster;
  roster: Roster;
  polls: Polls;
  presentation: Presentation;
  studentRuns: StudentRuns;
}

/** Creates the handlers for all requests that the room accepts from `socket`. */
export function createStudentHandlers(
  socket: Socket,
  { broadcaster, roster, polls, presentation, studentRuns }: RoomServices,
): Handlers<typeof ROOM_REQUEST_SCHEMAS> {
  const studentRunHandlers = studentRuns.createHandlers(socket);
  const rejectPresentedRun =
    <Request extends { runId: string }>(handler: (request: Request) => unknown) =>
    (request: Request) => {
      if (isRunAlias(request.runId)) throw new InputError(roomMessages.presenterOnly());
      return handler(request);
    };
  let pendingQueryCount = 0;

  const joinRoom = (page: RoomPage) => {
    roster.add(socket, page);
    broadcaster.addSubscriber(socket, page === "watch" ? undefined : ["presenterState"]);
  };

  const studentId = getStudentId(socket);
  const isWithinAnswerRate = createRateLimiter(POLL_LIMITS.maxAnswersPerSecond);
  /** Returns the student's id. Throws if there is none, or if the socket exceeds its rate limit. */
  const authorizeAnswer = () => {
    if (!studentId) throw new InputError(roomMessages.missingStudentId());
    if (isWithinAnswerRate()) return studentId;
    throw new InputError(roomMessages.tooManyAnswers({ maxPerSecond: POLL_LIMITS.maxAnswersPerSecond }));
  };

  return {
    watch: () => joinRoom("watch"),
    joinPractice: () => joinRoom("practice"),
    vote: ({ step, choiceIndex }) => polls.recordVote(authorizeAnswer(), step, choiceIndex),
    getVote: ({ step }) => studentId && polls.getVote(studentId, step),
    reportSolved({ lessonKey, stepIndexes }) {
      const solverId = authorizeAnswer();
      for (const index of stepIndexes) polls.recordSolved(solverId, { lessonKey, index });
    },
    start: studentRunHandlers.start,
    attach: rejectPresentedRun(studentRunHandlers.attach),
    command: rejectPresentedRun(studentRunHandlers.command),
    stop: rejectPresentedRun(studentRunHandlers.stop),
    async query(request) {
      if (!isRunAlias(request.runId)) return studentRunHandlers.query(request);
      if (pendingQueryCount >= MAX_CONCURRENT_QUERIES) {
        throw new InputError(roomMessages.tooManyQueries({ maxQueries: MAX_CONCURRENT_QUERIES }));
      }
      pendingQueryCount++;
      try {
        return await presentation.query(request.runId, request.query);
      } finally {
        pendingQueryCount--;
      }
    },
  };
}
