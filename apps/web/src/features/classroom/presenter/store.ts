import type { RoomStatus } from "@tuplescope/protocol";
import { create } from "zustand";
import { createStorageEntry } from "../../../ui/platform/web-storage";
import { useLesson } from "../../lessons/store";

/** One consent to share. The server decides whether it can be resumed, so a stored session alone shares nothing. */
export interface SharingSession {
  sharingId: string;
  /** The watch links at the time of the consent. */
  links: string[];
  /** Content keys of the data that the presenter consented to share. */
  consentedKeys: string[];
  /** Content keys of the last published design that had data, including rows typed since the consent. */
  publishedKeys: string[];
  /** `hashRecordedKeys` of the design whose recorded keys the presenter opted to share. */
  recordedKeysHash?: number | undefined;
}

const sessionEntry = createStorageEntry<SharingSession>("sessionStorage", "sharing");

interface ClassroomState {
  session: SharingSession | undefined;
  /** Null if the server has no room. Undefined until the first response. */
  room: RoomStatus | null | undefined;
  /** The index in `room.links` of the address that the presenter hands out. */
  linkIndex: number;
}

export const useClassroom = create<ClassroomState>(() => ({
  session: sessionEntry.get(),
  room: undefined,
  linkIndex: 0,
}));

/** Sets the session, and stores it for a reload of this tab. */
export function setSession(session: SharingSession | undefined): void {
  sessionEntry.set(session);
  useClassroom.setState({ session });
  pinLessonStep();
}

/** While sharing, a reload must not move the class to another step. */
function pinLessonStep(): void {
  useLesson.setState({ isStepPinned: useClassroom.getState().session !== undefined });
}

pinLessonStep();
