import { coreMessages, formatMessage, type Message } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { locateMessage, type SourceLocation } from "./location";

/** A diagnostic about an assumption that the importer made, or about source that it could not interpret. */
export interface ImportNote extends SourceLocation {
  message: Message;
}

/** A note in a design file. Version 1 stored only its text. */
type StoredNote = NonNullable<NonNullable<Design["imported"]>["notes"]>[number];

export function createNote({ file, line }: SourceLocation, message: Message): ImportNote {
  return { message, file, line };
}

/** Formats the message of `note`, prefixed with its location. */
export function formatNote(note: ImportNote): string {
  return formatMessage(locateMessage(note, note.message));
}

/** Removes duplicates, and sorts by file and line. The main file is first, and a note without a line is last. */
export function sortUniqueNotes(notes: ImportNote[]): ImportNote[] {
  const notesByKey = new Map(
    notes.map((note) => [JSON.stringify([note.file, note.line, note.message.code, note.message.params]), note]),
  );
  const maxLine = Number.MAX_SAFE_INTEGER;
  return [...notesByKey.values()].sort(
    (a, b) => (a.file ?? "").localeCompare(b.file ?? "") || (a.line ?? maxLine) - (b.line ?? maxLine),
  );
}

export function toStoredNote({ message, file, line }: ImportNote): StoredNote {
  return {
    text: message.defaultText,
    code: message.code,
    params: message.params as StoredNote["params"],
    ...(file !== undefined && { file }),
    ...(line !== undefined && { line }),
  };
}

function readStoredMessage({ text, code, params = {} }: StoredNote): Message {
  if (code === undefined) return coreMessages.externalText({ text });
  const message = { code, params: params as Message["params"], defaultText: text };
  try {
    formatMessage(message);
    return message;
  } catch {
    // The stored `params` do not fit the active translation's template for `code`.
    return coreMessages.externalText({ text });
  }
}

/** Returns the notes stored in `design`. One that cannot be translated keeps the text that it was saved with. */
export function readStoredNotes(design: Design): ImportNote[] {
  return (design.imported?.notes ?? []).map((note) => createNote(note, readStoredMessage(note)));
}
