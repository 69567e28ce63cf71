import { coreMessages, setTranslation } from "@tuplescope/core";
import { readDesign } from "@tuplescope/topology";
import { expect, onTestFinished, test } from "vitest";
import { fluxMessages } from "../flux/messages";
import { formatLocation, formatNote, readStoredNotes, sortUniqueNotes, toStoredNote } from ".";

const message = coreMessages.externalText({ text: "Skipped." });

test.each([
  [{}, "", "Skipped."],
  [{ line: 1200 }, "Line 1200", "Line 1200: Skipped."],
  [{ file: "a.yaml" }, "a.yaml", "a.yaml: Skipped."],
  [{ file: "a.yaml", line: 3 }, "a.yaml, line 3", "a.yaml, line 3: Skipped."],
])("formats the location %j", (location, expectedLocation, expectedNote) => {
  expect([formatLocation(location), formatNote({ ...location, message })]).toEqual([expectedLocation, expectedNote]);
});

test("a catalogue translates a note and its location", () => {
  const templates = {
    "core.atLocation": "{location}: {cause}",
    "sourceLocation.line": "Zeile {line}",
    "flux.unknownKey": "Flux kennt {key} nicht.",
  };
  setTranslation({ locale: "de", templates });
  onTestFinished(() => setTranslation(undefined));
  expect(formatNote({ line: 3, message: fluxMessages.unknownKey({ key: "x" }) })).toBe("Zeile 3: Flux kennt x nicht.");
});

test("sorts notes by file and line, and removes those with the same location, code and parameters", () => {
  const [keyA, keyB] = ["a", "b"].map((key) => fluxMessages.unknownKey({ key }));
  const expected = [
    { line: 2, message: keyA },
    { line: 10, message: keyA },
    { line: 10, message: keyB },
    { message },
    { file: "a.yaml", line: 1, message },
  ];
  expect(sortUniqueNotes([4, 3, 1, 2, 0, 1].map((index) => structuredClone(expected[index])))).toEqual(expected);
});

test("a stored note is translated, unless it has no code or its parameters do not fit", () => {
  const codedNote = toStoredNote({ message: fluxMessages.unknownKey({ key: "bolt" }), line: 3 });
  const notes = [codedNote, { text: "a is taken to emit {x}.", file: "a.yaml" }, { ...codedNote, params: {} }];
  const design = readDesign(JSON.parse(JSON.stringify({ components: [], imported: { format: "flux", notes } })));
  setTranslation({
    locale: "de",
    templates: { "flux.unknownKey": "Flux kennt {key} nicht.", "core.atLocation": "{location}: {cause}" },
  });
  onTestFinished(() => setTranslation(undefined));
  expect(readStoredNotes(design).map(formatNote)).toEqual([
    "Line 3: Flux kennt bolt nicht.",
    "a.yaml: a is taken to emit {x}.",
    `Line 3: ${codedNote.text}`,
  ]);
});
