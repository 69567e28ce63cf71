import type {
  PRESENTER_REQUEST_SCHEMAS,
  PresentRequest,
  ROOM_REQUEST_SCHEMAS,
  RoomState,
  RoomStatus,
  StepId,
} from "@tuplescope/protocol";
import type { ServerConnection } from "../../../state/server/server-connection";

type RoomEvents = { [Part in keyof RoomState]: (value: RoomState[Part]) => void } & {
  connection(isConnected: boolean): void;
};

/** The classroom requests of a presenter and of a watcher. A request that fails rejects with a `CodedError`. */
export interface RoomClient {
  readonly isConnected: boolean;
  /** Starts to connect without waiting for a request or the user's first input. */
  connect(): void;
  /** Resolves to null if the server has no room. */
  getStatus(): Promise<RoomStatus | null>;
  /** Starts a sharing session with this tab as the presenter, in place of any other, and returns its id. */
  startPresenting(): Promise<string>;
  /** Makes this connection the presenter. Rejects if the session has ended. */
  resumePresenting(sharingId: string): Promise<void>;
  present(request: PresentRequest): Promise<void>;
  stopPresenting(): Promise<void>;
  setPracticeAllowed(isAllowed: boolean): Promise<void>;
  /** Subscribes a watcher to the room's events, until the connection is lost. */
  watch(): Promise<void>;
  /** Like `watch`, for a student's own copy, which receives only "presenterState". */
  joinPractice(): Promise<void>;
  vote(request: { step: StepId; choiceIndex: number }): Promise<void>;
  /** Returns this browser's choice index, or null if it has not voted on `step`. */
  getVote(step: StepId): Promise<number | null>;
  reportSolved(request: { lessonKey: string; stepIndexes: number[] }): Promise<void>;
  /** Adds `listener`, and returns a function that removes it. */
  on<Name extends keyof RoomEvents>(name: Name, listener: RoomEvents[Name]): () => void;
}

type RoomRequestName = keyof typeof PRESENTER_REQUEST_SCHEMAS | keyof typeof ROOM_REQUEST_SCHEMAS;

export function createSocketRoomClient(connection: ServerConnection): RoomClient {
  const sendRequest = <Value>(name: RoomRequestName, body = {}) => connection.request<Value>(name, body);
  return {
    get isConnected() {
      return connection.isConnected;
    },
    connect: () => connection.connect(),
    getStatus: () => sendRequest("room"),
    startPresenting: () => sendRequest("startPresenting"),
    resumePresenting: (sharingId) => sendRequest("resumePresenting", { sharingId }),
    present: (request) => sendRequest("present", request),
    stopPresenting: () => sendRequest("stopPresenting"),
    setPracticeAllowed: (allowed) => sendRequest("allowPractice", { allowed }),
    watch: () => sendRequest("watch"),
    joinPractice: () => sendRequest("joinPractice"),
    vote: (request) => sendRequest("vote", request),
    getVote: (step) => sendRequest("getVote", { step }),
    reportSolved: (request) => sendRequest("reportSolved", request),
    on: (name, listener) => connection.on(name, listener),
  };
}

let roomClient: RoomClient;

/** Injects the room's client. Call it at startup, before `getRoomClient`. */
export function setRoomClient(client: RoomClient): void {
  roomClient = client;
}

export const getRoomClient = (): RoomClient => roomClient;
