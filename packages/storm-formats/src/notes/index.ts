export { createSourceError, formatLocation, locateMessage, type SourceLocation } from "./location";
export { createNote, formatNote, type ImportNote, readStoredNotes, sortUniqueNotes, toStoredNote } from "./note";
