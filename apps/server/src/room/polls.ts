import { InputError } from "@tuplescope/core";
import { isSameStep, type PollResults, type Slide, type StepId } from "@tuplescope/protocol";
import { POLL_LIMITS } from "./limits";
import { roomMessages } from "./messages";

/** The answers to one step, by student id: a choice index for a question, or `SOLVED` for a challenge. */
type Poll = Map<string, number>;

const SOLVED = 0;

const getPollKey = (type: Slide["type"], { lessonKey, index }: StepId) => `${type} ${index} ${lessonKey}`;

/** Stores the class's answers to lesson steps. Student ids never leave this class: it exposes only counts. */
export class Polls {
  private readonly pollsByKey = new Map<string, Poll>();
  /** The slide that the presenter shows. */
  slide: Slide | undefined;

  /** Records or replaces a student's vote on the question on show, until its answer is revealed. */
  recordVote(studentId: string, step: StepId, choiceIndex: number): void {
    const { slide } = this;
    if (!slide || !isSameStep(slide.step, step) || slide.right !== undefined) {
      throw new InputError(roomMessages.questionClosed());
    }
    if (choiceIndex >= slide.choices.length) {
      throw new InputError(roomMessages.unknownChoice({ choiceIndex, choiceCount: slide.choices.length }));
    }
    this.recordAnswer("question", studentId, step, choiceIndex);
  }

  /** Accepts any step of the lesson on show, because students work at their own pace. */
  recordSolved(studentId: string, step: StepId): void {
    if (step.lessonKey !== this.slide?.step.lessonKey) throw new InputError(roomMessages.lessonNotPresented());
    this.recordAnswer("challenge", studentId, step, SOLVED);
  }

  getVote(studentId: string, step: StepId): number | undefined {
    return this.pollsByKey.get(getPollKey("question", step))?.get(studentId);
  }

  /** Returns the counts for the slide on show, or undefined if there is none. */
  getResults(): PollResults | undefined {
    if (!this.slide) return undefined;
    const { step, type, choices } = this.slide;
    const answers = [...(this.pollsByKey.get(getPollKey(type, step))?.values() ?? [])];
    const voteCounts = choices.map((_, choiceIndex) => answers.filter((answer) => answer === choiceIndex).length);
    return { step, answerCount: answers.length, voteCounts };
  }

  clear(): void {
    this.slide = undefined;
    this.pollsByKey.clear();
  }

  private recordAnswer(type: Slide["type"], studentId: string, step: StepId, answer: number): void {
    const { maxSteps, maxStudents } = POLL_LIMITS;
    const poll = this.pollsByKey.getOrInsertComputed(getPollKey(type, step), () => new Map());
    if (poll.size >= maxStudents && !poll.has(studentId)) throw new InputError(roomMessages.pollFull({ maxStudents }));
    poll.set(studentId, answer);
    if (this.pollsByKey.size > maxSteps) this.pollsByKey.delete(this.pollsByKey.keys().next().value!);
  }
}
