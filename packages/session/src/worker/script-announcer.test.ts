import { expect, test } from "vitest";
import { ScriptAnnouncer } from "./script-announcer";

/** Calls scripts "odd" and "even" alternately in one event loop task, and returns the announcements. */
async function announceCalls(callCount, suspectCallNumber?) {
  const announcements = [];
  const announcer = new ScriptAnnouncer((call) => announcements.push(call), suspectCallNumber);
  const monitors = ["even", "odd"].map((scriptId) => announcer.createCallMonitor(scriptId));
  for (let callNumber = 1; callNumber <= callCount; callNumber++) monitors[callNumber % 2].beginCall();
  await Promise.resolve();
  return announcements;
}

test("the number of announcements in a task does not depend on its number of calls", async () => {
  const announcements = await announceCalls(100_000);
  expect(announcements).toEqual(await announceCalls(100));
  expect(announcements.slice(-3)).toEqual([{ callNumber: 16, scriptId: "even" }, { callNumber: 17 }, undefined]);
});

test("a diagnostic run announces the script of every call near the suspect call", async () => {
  expect((await announceCalls(100_001, 100_000)).slice(-3)).toEqual([
    { callNumber: 100_000, scriptId: "even" },
    { callNumber: 100_001, scriptId: "odd" },
    undefined,
  ]);
});
