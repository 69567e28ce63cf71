import { getErrorMessage, InputError, type Message } from "@tuplescope/core";
import { type Design, readDesign } from "@tuplescope/topology";
import { type DesignRunner, findAttemptFailure, findCorrectChoice } from "../lessons/check";
import { computeStepKeys, serializeRunSettings } from "../lessons/fingerprint";
import { checkMessages } from "../lessons/messages";
import { type Challenge, getStepDesign, type Lesson, type Question } from "../lessons/schema";
import { submissionMessages as messages } from "./messages";
import type { Answer, Submission } from "./submission";

export type Mark = "right" | "wrong" | "solved" | "unsolved" | "missing";

interface StepGrade {
  mark: Mark;
  note?: Message | undefined;
}

export interface Grade {
  /** One for each step of the lesson. */
  marks: Mark[];
  notes: Message[];
}

/** Grades submissions by running their designs. It reads no result from a submission. */
export class Grader {
  private readonly stepKeys: string[];
  /** The result of each distinct attempt, by step index and run settings. Many students hand in the same design. */
  private readonly attemptFailures = new Map<string, Promise<Message | undefined>>();

  private constructor(
    private readonly lesson: Lesson,
    private readonly runDesign: DesignRunner,
    private readonly correctChoices: Map<Question, number>,
  ) {
    this.stepKeys = computeStepKeys(lesson);
  }

  /**
   * Runs each question of `lesson`, to find its correct choice.
   * @throws InputError if a question has none.
   */
  static async create(lesson: Lesson, runDesign: DesignRunner): Promise<Grader> {
    const correctChoices = new Map<Question, number>();
    for (const [stepIndex, step] of lesson.steps.entries()) {
      if (step.type !== "question") continue;
      try {
        correctChoices.set(step, await findCorrectChoice(lesson, step, getStepDesign(lesson, stepIndex), runDesign));
      } catch (error) {
        const cause = checkMessages.inStep({ stepNumber: stepIndex + 1, cause: getErrorMessage(error) });
        throw new InputError(messages.ungradableLesson({ cause }));
      }
    }
    return new Grader(lesson, runDesign, correctChoices);
  }

  /** @throws InputError if `submission` is for another lesson. */
  async gradeSubmission({ lesson: submittedId, answers }: Submission): Promise<Grade> {
    const { id, steps } = this.lesson;
    if (submittedId !== id) throw new InputError(messages.otherLesson({ submittedId, id }));
    const unmatchedCount = answers.filter(({ step }) => !this.stepKeys.includes(step)).length;
    if (unmatchedCount > 0 && unmatchedCount === answers.length) throw new InputError(messages.otherRevision({ id }));

    const grade: Grade = {
      marks: [],
      notes: unmatchedCount > 0 ? [messages.unmatchedAnswers({ count: unmatchedCount })] : [],
    };
    for (const [stepIndex, step] of steps.entries()) {
      const answer: Answer = answers.find(({ step: key }) => key === this.stepKeys[stepIndex]) ?? {};
      const { mark, note } =
        step.type === "question" ? this.gradeGuess(step, answer) : await this.gradeAttempt(step, stepIndex, answer);
      grade.marks.push(mark);
      for (const cause of [note, answer.sawSolution && messages.solutionSeen()])
        if (cause) grade.notes.push(checkMessages.inStep({ stepNumber: stepIndex + 1, cause }));
    }
    return grade;
  }

  private gradeGuess(question: Question, { guess }: Answer): StepGrade {
    if (guess === undefined) return { mark: "missing" };
    const choiceCount = question.choices.length;
    if (guess >= choiceCount)
      return { mark: "wrong", note: messages.unknownChoice({ choiceNumber: guess + 1, choiceCount }) };
    return { mark: guess === this.correctChoices.get(question) ? "right" : "wrong" };
  }

  private async gradeAttempt(challenge: Challenge, stepIndex: number, answer: Answer): Promise<StepGrade> {
    if (answer.design === undefined) return { mark: "missing" };
    let attempt: Design;
    try {
      attempt = readDesign(answer.design);
    } catch (error) {
      return { mark: "unsolved", note: messages.unreadableDesign({ cause: getErrorMessage(error) }) };
    }
    const note = await this.attemptFailures.getOrInsertComputed(`${stepIndex} ${serializeRunSettings(attempt)}`, () =>
      findAttemptFailure(this.lesson, challenge, attempt, this.runDesign),
    );
    return { mark: note ? "unsolved" : "solved", note };
  }
}
