import type { RoomState } from "@tuplescope/protocol";
import { create } from "zustand";
import { showNotification } from "../../../ui/notifications/notify";
import { useLesson } from "../../lessons/store";
import { joinRoom } from "../room/join-room";
import { getRoomClient } from "../room/room-client";
import { AnswerReporter } from "./answer-reporter";

/** `presenterState` is undefined until the room has sent it. */
export const usePractice = create<Partial<Pick<RoomState, "presenterState">>>(() => ({}));

let hasStarted = false;

/** Joins the room from a student's own copy, and reports the student's answers. Later calls do nothing. */
export function startPractice(): void {
  if (hasStarted) return;
  hasStarted = true;
  const client = getRoomClient();
  const reporter = new AnswerReporter(client);
  const reportAnswers = () =>
    reporter.update(useLesson.getState().activeStep, usePractice.getState().presenterState?.view?.slide);
  client.on("presenterState", (presenterState) => usePractice.setState({ presenterState }));
  for (const store of [useLesson, usePractice]) store.subscribe(reportAnswers);
  joinRoom({
    subscribe() {
      reporter.forgetSentReports();
      return client.joinPractice();
    },
    onLinkExpired: (explanation) => showNotification(explanation, "error"),
  });
}
