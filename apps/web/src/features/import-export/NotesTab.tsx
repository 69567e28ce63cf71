import "./import-export.css";
import { Button } from "@mantine/core";
import { DEFAULT_STREAM } from "@tuplescope/components";
import { readStoredNotes } from "@tuplescope/storm-formats/notes";
import type { SampleTarget } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { openDialog } from "../../ui/dialogs/store";
import ImportDialog from "./ImportDialog";
import { useLatestImport } from "./latest-import";
import { importTexts, sampleTexts } from "./messages";
import { NoteList } from "./NoteList";
import { SampleInput, useSampleTargets } from "./SampleInput";

/** The inspector has an input for each of the others. */
const MAX_SAMPLE_INPUTS = 6;

function formatSampleLabel({ id, stream, fields }: SampleTarget): string {
  return stream === DEFAULT_STREAM
    ? sampleTexts.componentLabel({ id, fields })
    : sampleTexts.streamLabel({ id, stream, fields });
}

function SampleInputs() {
  const targets = useSampleTargets().slice(0, MAX_SAMPLE_INPUTS);
  if (targets.length === 0) return null;
  return (
    <div className="stack">
      <div className="import-values">
        {targets.map((target) => (
          <SampleInput key={formatSampleLabel(target)} target={target} label={formatSampleLabel(target)} />
        ))}
      </div>
      {targets.some(({ sample }) => !sample) && <p className="muted">{sampleTexts.offer()}</p>}
    </div>
  );
}

export default function NotesTab() {
  const notes = readStoredNotes(useDesign((state) => state.design));
  const latestImport = useLatestImport();
  return (
    <div className="import-tab">
      <SampleInputs />
      <div className="stack">
        <NoteList notes={notes} />
        {latestImport?.hasPlaceholders && (
          <div className="row">
            <Button
              variant="default"
              onClick={() => openDialog(<ImportDialog initialSources={latestImport.sources} />)}
            >
              {importTexts.importAgain()}
            </Button>
          </div>
        )}
        <p className="muted">{importTexts.notesHelp()}</p>
      </div>
    </div>
  );
}
