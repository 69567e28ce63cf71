import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { createFile, parseFields } from "../testing";
import { profileOfferedFile } from "./recorded-options";

function createRecord(content, options) {
  const sha256 = createHash("sha256").update(content).digest("hex");
  return { name: "export.csv", size: content.length, sha256, ...options };
}

function readPreview(content, record, readMode = []) {
  return profileOfferedFile({ ...createFile(content), name: "export.csv", size: content.length }, readMode, record)
    .preview;
}

test("a recorded encoding applies to the recorded content, and to a later file only if that is not UTF-8", () => {
  const utf8Content = Buffer.from("town\nKöln");
  const record = createRecord(Buffer.from("town\nKölln", "latin1"), { encoding: "windows-1252" });
  expect(record.size).toBe(utf8Content.length);
  expect(readPreview(utf8Content, record)).toEqual([["Köln"]]);
  expect(readPreview(utf8Content, { name: "export.csv", encoding: "windows-1252" })).toEqual([["Köln"]]);
  expect(readPreview(Buffer.from("town\nMünster", "latin1"), record)).toEqual([["Münster"]]);
  expect(readPreview(utf8Content, createRecord(utf8Content, { encoding: "windows-1252" }))).toEqual([["KÃ¶ln"]]);
});

test("a recorded last line does not truncate a later file", () => {
  const record = createRecord("k\na\nb", { lastLine: 2 });
  expect(readPreview("k\na\nb", record)).toEqual([["a"]]);
  expect(readPreview("k\nc\nd", record)).toEqual([["c"], ["d"]]);
});

test("a recorded layout is a fallback for a later file", () => {
  const record = createRecord("jo x", { headerLine: 0, separator: " ", columnNames: ["user", "tag"] });
  expect(readPreview("al y\ned z", record, parseFields("tag:string")).flat()).toEqual(["al", "y", "ed", "z"]);
  expect(readPreview("tag,user\ny,al", record, parseFields("tag:string"))).toEqual([["y", "al"]]);
});
