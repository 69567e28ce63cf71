import { formatMessage } from "@tuplescope/core";
import { formatLocation, formatNote, type ImportNote } from "@tuplescope/storm-formats/notes";

export function NoteList({ notes }: { notes: ImportNote[] }) {
  return (
    <ul className="import-notes">
      {notes.map((note) => (
        <li key={formatNote(note)}>
          <span className="muted">{formatLocation(note)}</span>
          {formatMessage(note.message)}
        </li>
      ))}
    </ul>
  );
}
