// @vitest-environment jsdom
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { openTab } from "./testing";

const DAY_MS = 86_400_000;
const design = { name: "mine", components: [{ id: "keys", type: "keys", position: { x: 0, y: 0 } }], edges: [] };

const waitUntil = (assertion) => vi.waitFor(assertion, { interval: 1, timeout: 20_000 });
const waitUntilSaved = (tab) => waitUntil(() => expect(tab.getStatus()).toBe("saved"));
const getStoredSeeds = async (tab) => (await tab.listDesigns()).map((record) => record.design.seed).sort();
const getOpenCodes = (tab) => tab.notifications.filter(({ isOpen }) => isOpen).map(({ code }) => code);

async function openTabWithDesign(initialDesign = design) {
  const tab = await openTab();
  await tab.openDesign(initialDesign);
  await waitUntilSaved(tab);
  return tab;
}

/** Makes every write fail, and returns a function that allows them again. */
function failWrites() {
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  return () => spy.mockRestore();
}

test('whenever the status is "saved", the last edit is stored, however edits interleave with writes', async () => {
  const tab = await openTabWithDesign();
  let seed = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1 }), async (taskCounts) => {
      for (const taskCount of taskCounts) {
        tab.setSeed(++seed);
        expect(tab.getStatus()).toBe("saving");
        for (let index = 0; index < taskCount; index++) await new Promise(setImmediate);
        if (tab.getStatus() === "saved") expect(await getStoredSeeds(tab)).toEqual([seed]);
      }
      await waitUntilSaved(tab);
      expect(await getStoredSeeds(tab)).toEqual([seed]);
    }),
    { numRuns: 15 },
  );
});

test("an edit made at the moment when a write completes is stored", async () => {
  const tab = await openTabWithDesign();
  tab.setSeed(1);
  tab.useSaveStatus.subscribe(({ status }) => status === "saved" && tab.setSeed(2));
  await waitUntil(async () => expect(await getStoredSeeds(tab)).toEqual([2]));
});

test("a failed write guards the unload after another design is opened, and is retried", async () => {
  const tab = await openTabWithDesign();
  const allowWrites = failWrites();
  tab.setSeed(1);
  await waitUntil(() => expect(tab.getStatus()).toBe("failed"));
  await tab.openExample({ design: { ...design, name: "example" } });
  expect(tab.dispatchEvent("beforeunload")).toBe(false);

  await tab.openStoredDesign((await tab.listDesigns())[0]);
  expect([tab.getStatus(), tab.getCurrentDesign().seed]).toEqual(["failed", 1]);
  allowWrites();
  await tab.openDesign({ ...design, seed: 2 });
  await waitUntil(async () => expect(await getStoredSeeds(tab)).toEqual([1, 2]));
  expect([tab.dispatchEvent("beforeunload"), getOpenCodes(tab)]).toEqual([true, []]);
});

test("an example is stored only once it is edited", async () => {
  const tab = await openTab();
  await tab.openExample({ design });
  expect([tab.getId(), await tab.listDesigns()]).toEqual([undefined, []]);
  tab.setSeed(1);
  await waitUntilSaved(tab);
  expect(await getStoredSeeds(tab)).toEqual([1]);
});

test("each copy is a new design with its own name", async () => {
  const tab = await openTabWithDesign();
  await tab.openCopy();
  await tab.openDesign(design);
  await tab.openCopy();
  await tab.openCopy();
  await waitUntilSaved(tab);
  const names = (await tab.listDesigns()).map(({ name }) => name);
  expect(names.sort()).toEqual(["mine", "mine-copy", "mine-copy-2", "mine-copy-3"]);
});

test("an undo notification undoes its edit, and closes at a later edit", async () => {
  const tab = await openTabWithDesign();
  tab.setSeed(1);
  tab.showUndoNotification({ code: "first" });
  tab.setSeed(2);
  tab.showUndoNotification({ code: "second" });
  expect(getOpenCodes(tab)).toEqual(["second"]);
  tab.notifications[1].action.run();
  expect(tab.getCurrentDesign().seed).toBe(1);
});

describe("two tabs", () => {
  test("an edit in one is an undo step in the other, after its own history", async () => {
    const [first, second] = [await openTabWithDesign(), await openTabWithDesign()];
    first.setSeed(1);
    await waitUntil(() => expect(second.getCurrentDesign().seed).toBe(1));
    second.setSeed(2);
    await waitUntil(() => expect(first.getCurrentDesign().seed).toBe(2));
    first.undo();
    expect(first.getCurrentDesign().seed).toBe(1);
    first.undo();
    await waitUntil(() => expect(second.getCurrentDesign()).toMatchObject(design));
    await waitUntilSaved(first);
    expect(await getStoredSeeds(first)).toEqual([undefined]);
  });

  test("simultaneous edits are both kept", async () => {
    const tabs = [await openTabWithDesign(), await openTabWithDesign()];
    for (const [index, tab] of tabs.entries()) tab.setSeed(index + 1);
    await Promise.all(tabs.map(waitUntilSaved));
    expect(await getStoredSeeds(tabs[0])).toEqual([1, 2]);
  });

  test("a record that changed after it was listed opens with the change", async () => {
    const [first, second] = [await openTabWithDesign(), await openTab()];
    const [staleRecord] = await second.listDesigns();
    second.ignoreBroadcasts();
    first.setSeed(1);
    await waitUntilSaved(first);
    await second.openStoredDesign(staleRecord);
    await waitUntil(() => expect(second.getCurrentDesign().seed).toBe(1));
  });

  test.each([
    ["a deletion", "an edit", (tab) => tab.setSeed(1)],
    ["a deletion", "the notification", (tab) => tab.notifications[0].action.run()],
    ["a deletion", "the other tab", (tab, otherTab) => otherTab.restoreDesign(tab.getId())],
    ["a purge", "the notification", (tab) => tab.notifications[0].action.run()],
  ])("%s in one shows in the other, and %s restores the design", async (removalKind, _, restore) => {
    const [tab, otherTab] = [await openTabWithDesign(), await openTab()];
    await otherTab.markDesignDeleted(tab.getId());
    if (removalKind === "a purge") await otherTab.purgeDeletedDesigns(await otherTab.listDesigns(), 0);
    await waitUntil(() => expect(tab.getStatus()).toBe("deleted"));
    await restore(tab, otherTab);
    await waitUntilSaved(tab);
    expect((await tab.listDesigns()).map(({ deletedAt }) => deletedAt)).toEqual([undefined]);
    expect(getOpenCodes(tab)).toEqual([]);
  });
});

test("a deleted design is kept for 30 days", async () => {
  const tab = await openTab();
  for (const [id, ageDays] of Object.entries({ recent: 29.9, expired: 30.1 }))
    await tab.putDesign({ id, design, revision: 1, savedAt: 0, deletedAt: Date.now() - ageDays * DAY_MS });
  await tab.putDesign({ id: "old", design, revision: 1, savedAt: 0 });
  await tab.purgeDeletedDesigns(await tab.listDesigns());
  expect((await tab.listDesigns()).map(({ id }) => id)).toEqual(["old", "recent"]);
});

describe("an unload during a write", () => {
  // jsdom's localStorage holds 5 million characters.
  const largeDesign = { ...design, components: [{ ...design.components[0], config: { text: "x".repeat(6e6) } }] };

  /** Edits and unloads. The edit's own write is aborted, as an unload may do. */
  async function editAndUnload(tab, edit = () => tab.setSeed(1)) {
    const allowWrites = failWrites();
    edit();
    const isAllowed = tab.dispatchEvent("beforeunload");
    tab.dispatchEvent("pagehide");
    tab.ignoreBroadcasts();
    await waitUntil(() => expect(tab.getStatus()).toBe("failed"));
    allowWrites();
    const nextTab = await openTab();
    await nextTab.recoverRescuedDesigns();
    return { isAllowed, seeds: await getStoredSeeds(nextTab), codes: getOpenCodes(nextTab) };
  }

  test("keeps the edit", async () => {
    expect(await editAndUnload(await openTabWithDesign())).toEqual({ isAllowed: true, seeds: [1], codes: [] });
    expect(localStorage.length).toBe(0);
  });

  test("keeps the edit if the design exceeds the localStorage quota", async () => {
    const result = await editAndUnload(await openTabWithDesign(largeDesign));
    expect(result).toEqual({ isAllowed: true, seeds: [1], codes: [] });
  });

  test("asks first, and reports a loss at the next load, if the edit itself exceeds the quota", async () => {
    const tab = await openTabWithDesign();
    const result = await editAndUnload(tab, () => tab.editDesign(() => largeDesign));
    expect(result).toMatchObject({ isAllowed: false, codes: ["webPersistence.changesLost"] });
  });

  test("makes no second design if the pending write completes", async () => {
    const tab = await openTabWithDesign();
    tab.setSeed(1);
    tab.setSeed(2);
    tab.dispatchEvent("pagehide");
    // A page that returns from the back/forward cache continues.
    tab.setSeed(3);
    await waitUntilSaved(tab);
    const nextTab = await openTab();
    await nextTab.recoverRescuedDesigns();
    expect(await getStoredSeeds(nextTab)).toEqual([3]);
  });
});

test("a record and a rescue copy without a writer id open, and can be edited", async () => {
  const record = { id: "1-2-3", name: "mine", design: { ...design, version: 2 }, revision: 4, savedAt: 1 };
  const tab = await openTab();
  await tab.putDesign(record);
  const rescueCopy = { ...record, design: { ...record.design, seed: 1 }, revision: 5 };
  localStorage.setItem("tuplescope.unsaved", JSON.stringify([rescueCopy]));
  await tab.openInitialDesign();
  expect([tab.getId(), tab.getCurrentDesign().seed]).toEqual(["1-2-3", 1]);
  tab.setSeed(2);
  await waitUntilSaved(tab);
  expect(await getStoredSeeds(tab)).toEqual([2]);
});
