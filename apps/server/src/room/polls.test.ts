import { expect, test } from "vitest";
import { connectClient, startRoom, waitUntil } from "../testing";
import { Polls } from "./polls";
import { loadRoomPage } from "./testing";

const createStepId = (index, lessonKey = "lesson") => ({ lessonKey, index });
const step = createStepId(0);
const question = { step, type: "question", title: "Title", text: "Which?", choices: ["a", "b", "c"] };
const challenge = { ...question, step: createStepId(2), type: "challenge", choices: [] };

async function startLesson() {
  const { presenter, roomUrl } = await startRoom();
  const showSlide = (slide) =>
    presenter.sendRequest("present", { view: { components: [], edges: [], tab: "keys", heat: "total", slide } });
  async function connectStudent(browser?, request = "watch") {
    browser ??= await loadRoomPage(roomUrl);
    const client = connectClient(roomUrl, browser);
    const states = [];
    client.socket.on("presenterState", (state) => states.push(state));
    await client.sendRequest(request, {});
    const castVote = (choiceIndex, votedStep = step) => client.sendRequest("vote", { step: votedStep, choiceIndex });
    return { ...client, browser, states, castVote };
  }
  await presenter.sendRequest("startPresenting", {});
  await showSlide(question);
  return { presenter, roomUrl, showSlide, connectStudent, getStatus: () => presenter.sendRequest("room", {}) };
}

test("a browser has one vote, which it can read and change after a reload", async () => {
  const { connectStudent, getStatus, roomUrl } = await startLesson();
  const [student, classmate] = [await connectStudent(), await connectStudent()];
  await student.castVote(0);
  await classmate.castVote(0);
  const { origin, search } = new URL(roomUrl);
  const reloadResponse = await fetch(`${origin}/watch${search}`, { headers: student.browser.extraHeaders });
  expect(reloadResponse.headers.get("set-cookie")).toContain(student.browser.extraHeaders.cookie);

  const reloadedStudent = await connectStudent(student.browser);
  expect(await reloadedStudent.sendRequest("getVote", { step })).toBe(0);
  await reloadedStudent.castVote(2);
  const { watchers, poll } = await getStatus();
  expect([watchers, poll]).toEqual([2, { step, answerCount: 2, voteCounts: [1, 0, 1] }]);
});

test("students receive the counts only with the answer, which closes the vote", async () => {
  const { connectStudent, showSlide } = await startLesson();
  const student = await connectStudent();
  await student.castVote(1);
  await showSlide(question);
  await showSlide({ ...question, right: 2 });
  await waitUntil(() => expect(student.states.at(-1).voteCounts).toEqual([0, 1, 0]));
  expect(student.states.filter(({ voteCounts }) => voteCounts)).toHaveLength(1);
  await expect(student.castVote(2)).rejects.toThrow("question is closed");
});

test("votes belong to their step, even if another has the same text, and last until sharing ends", async () => {
  const { presenter, connectStudent, showSlide, getStatus } = await startLesson();
  const student = await connectStudent();
  await student.castVote(1);
  for (const otherStep of [createStepId(1), createStepId(0, "revised")]) {
    await showSlide({ ...question, step: otherStep });
    expect((await getStatus()).poll.answerCount).toBe(0);
    expect(await student.sendRequest("getVote", { step: otherStep })).toBeNull();
    await expect(student.castVote(0)).rejects.toThrow("question is closed");
  }
  await showSlide(question);
  expect((await getStatus()).poll.voteCounts).toEqual([0, 1, 0]);
  await presenter.sendRequest("stopPresenting", {});
  await expect(student.castVote(0)).rejects.toThrow("question is closed");
  expect(await student.sendRequest("getVote", { step })).toBeNull();
});

test("a student who solves a challenge counts once, even ahead of the presenter", async () => {
  const { connectStudent, showSlide, getStatus } = await startLesson();
  const [student, classmate] = [await connectStudent(undefined, "joinPractice"), await connectStudent()];
  const report = { lessonKey: "lesson", stepIndexes: [0, 2] };
  await student.sendRequest("reportSolved", report);
  expect((await getStatus()).poll.answerCount).toBe(0);
  await showSlide(challenge);
  await (await connectStudent(student.browser, "joinPractice")).sendRequest("reportSolved", report);
  await expect(classmate.sendRequest("reportSolved", { ...report, lessonKey: "other" })).rejects.toThrow("not showing");
  await expect(classmate.castVote(0, challenge.step)).rejects.toThrow("has 0 choices");
  expect(await getStatus()).toMatchObject({ watchers: 2, practice: { students: 1 }, poll: { answerCount: 1 } });
});

test("an invalid vote, one without a cookie, and those above the rate limit are rejected", async () => {
  const { connectStudent, getStatus } = await startLesson();
  const student = await connectStudent();
  await expect(student.castVote(3)).rejects.toThrow("has 3 choices");
  await expect(student.castVote(-1)).rejects.toThrow("choiceIndex");
  await expect((await connectStudent({})).castVote(0)).rejects.toThrow("Allow cookies");
  const results = await Promise.allSettled(Array.from({ length: 50 }, () => student.castVote(0)));
  expect(results.map(({ reason }) => reason?.message)).toContain("Too many answers: the limit is 10 a second.");
  expect((await getStatus()).poll.voteCounts).toEqual([1, 0, 0]);
});

test("storage is limited to 2,000 students for a step, and to 200 steps", () => {
  const polls = new Polls();
  polls.slide = question;
  for (let index = 0; index < 2000; index++) polls.recordVote(`student ${index}`, step, 0);
  expect(() => polls.recordVote("late", step, 0)).toThrow("2,000 students");
  polls.recordVote("student 0", step, 1);
  for (let index = 0; index < 199; index++) polls.recordSolved("student 0", createStepId(index));
  expect(polls.getResults().voteCounts).toEqual([1999, 1, 0]);
  polls.recordSolved("student 0", createStepId(199));
  expect(polls.getResults().answerCount).toBe(0);
});
