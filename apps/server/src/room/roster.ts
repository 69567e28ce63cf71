import type { ROOM_PATHS } from "@tuplescope/protocol";
import type { Socket } from "socket.io";
import { monitorHeartbeat } from "../sockets/heartbeat";
import { getStudentId } from "./student-id";

export type RoomPage = keyof typeof ROOM_PATHS;

/** Counts the students who are in the room. A browser counts once, however many tabs it has. */
export class Roster {
  private readonly entries = new Map<Socket, { studentId: string; page: RoomPage; isResponsive: boolean }>();

  add(socket: Socket, page: RoomPage): void {
    if (this.entries.has(socket)) return;
    const entry = { studentId: getStudentId(socket) ?? socket.id, page, isResponsive: true };
    this.entries.set(socket, entry);
    monitorHeartbeat(socket, (isResponsive) => {
      entry.isResponsive = isResponsive;
    });
    socket.once("disconnect", () => this.entries.delete(socket));
  }

  /** Returns the number of responsive students on `page`, or on either page if it is undefined. */
  countStudents(page?: RoomPage): number {
    const entries = this.entries.values().filter((entry) => entry.isResponsive && (!page || entry.page === page));
    return new Set(entries.map(({ studentId }) => studentId)).size;
  }
}
