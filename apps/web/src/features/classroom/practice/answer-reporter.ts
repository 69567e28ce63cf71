import { isSameStep, type Slide } from "@tuplescope/protocol";
import { type ActiveStep, isSolvedByStudent } from "../../lessons/store";
import type { RoomClient } from "../room/room-client";
import { getStepId } from "../room/step-id";

/** Sends the answers that a student gives in their own copy of the presenter's lesson, each time they change. */
export class AnswerReporter {
  private readonly solvedIndexesByLesson = new Map<string, Set<number>>();
  private readonly sentReports = new Map<"vote" | "solved", string>();

  constructor(private readonly client: Pick<RoomClient, "vote" | "reportSolved">) {}

  /** Call it whenever the student's `activeStep` or the presenter's `slide` changes. */
  update(activeStep: ActiveStep | undefined, slide: Slide | undefined): void {
    if (activeStep && isSolvedByStudent(activeStep)) {
      const { lessonKey, index } = getStepId(activeStep);
      this.solvedIndexesByLesson.getOrInsertComputed(lessonKey, () => new Set()).add(index);
    }
    // The room discards its answers when sharing ends.
    if (!slide) {
      this.forgetSentReports();
      return;
    }

    const { lessonKey } = slide.step;
    const stepIndexes = [...(this.solvedIndexesByLesson.get(lessonKey) ?? [])];
    if (stepIndexes.length > 0) this.sendOnce("solved", { lessonKey, stepIndexes }, this.client.reportSolved);

    // A prediction is not a vote once either side has seen the answer.
    if (activeStep?.prediction === undefined || activeStep.answer || slide.right !== undefined) return;
    if (!isSameStep(getStepId(activeStep), slide.step)) return;
    this.sendOnce("vote", { step: slide.step, choiceIndex: activeStep.prediction }, this.client.vote);
  }

  /** Makes the next `update` send every answer again. */
  forgetSentReports(): void {
    this.sentReports.clear();
  }

  /** Ignores a failure, which leaves the student's own work intact. The next `update` retries the report. */
  private sendOnce<Report>(kind: "vote" | "solved", report: Report, send: (report: Report) => Promise<void>): void {
    const reportJson = JSON.stringify(report);
    if (this.sentReports.get(kind) === reportJson) return;
    this.sentReports.set(kind, reportJson);
    send(report).catch(() => this.sentReports.delete(kind));
  }
}
