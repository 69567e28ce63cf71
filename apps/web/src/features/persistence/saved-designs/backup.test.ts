import "fake-indexeddb/auto";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { listDesigns, markDesignDeleted, putDesign } from "../../../state/persistence/database";
import { createBackup, restoreBackup } from "./backup";

const createDesign = (name, config) => ({
  version: 2,
  name,
  components: [{ id: "in", type: "lines", config }],
  edges: [],
});

test("a backup names missing data files, and a damaged design in it does not stop the others", async () => {
  const designs = [
    createDesign("intact", { text: "a\n  b" }),
    createDesign("damaged", { text: "original" }),
    createDesign("no data", { file: { name: "words.txt", sha256: "0".repeat(64) } }),
  ];
  for (const [index, design] of designs.entries())
    await putDesign({ id: design.name, name: design.name, design, revision: 1, savedAt: 9 - index });
  const { archive, omittedFileNames } = await createBackup();
  expect(omittedFileNames).toEqual(["words.txt"]);

  for (const { name } of designs) await markDesignDeleted(name);
  const bytes = Buffer.from(await archive.arrayBuffer());
  bytes.write("modified", bytes.indexOf("original"));
  expect(await restoreBackup(new Blob([bytes]))).toMatchObject({
    restoredCount: 2,
    failures: [{ cause: { code: "webSavedDesigns.invalidEntry" } }],
  });
  const restoredRecords = (await listDesigns()).filter(({ deletedAt }) => !deletedAt);
  expect(restoredRecords.map(({ design }) => design)).toEqual([designs[0], designs[2]]);
});

test.each([
  ["invalidBackup", { "other.txt": "a" }],
  ["invalidBackup", { "tuplescope-backup.json": '{"version": 1}' }],
  ["newerBackup", { "tuplescope-backup.json": '{"version": 2}' }],
])("an archive is rejected with %s", async (key, textsByPath) => {
  const entries = Object.entries(textsByPath).map(([path, text]) => [path, Buffer.from(text)]);
  await expect(restoreBackup(new Blob([zipSync(Object.fromEntries(entries))]))).rejects.toMatchObject({
    detail: { code: `webSavedDesigns.${key}` },
  });
});
