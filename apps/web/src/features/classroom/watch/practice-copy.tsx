import { Button } from "@mantine/core";
import { findDefinition } from "@tuplescope/components";
import { getDataFileRecord } from "@tuplescope/data";
import { ROOM_PATHS } from "@tuplescope/protocol";
import { applyPatch, type Component, type Design, encodeLinkPayload, formatDesign } from "@tuplescope/topology";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { openDialog } from "../../../ui/dialogs/store";
import { runAndReportErrors } from "../../../ui/notifications/notify";
import { watchTexts } from "./messages";
import { useRoom } from "./store";

const openPracticePage = (fragment = "") => location.assign(`${ROOM_PATHS.practice}#${fragment}`);

async function openDesignCopy(design: Design): Promise<void> {
  openPracticePage(`design=${await encodeLinkPayload(formatDesign(design))}`);
}

/** Replaces the data file of `component`, if it has one, with empty inline data. */
function removeDataFile(component: Component): Component {
  if (!getDataFileRecord(component)) return component;
  const emptyData = findDefinition(component.type)?.dataFile?.createInlinePatch([]);
  return { ...component, config: applyPatch(component.config!, { file: undefined, ...emptyData }) };
}

function OmittedFilesDialog({ design }: { design: Design }) {
  const readers = design.components.filter(getDataFileRecord);
  const names = [...new Set(readers.map((component) => getDataFileRecord(component)!.name))];
  const openCopy = () => openDesignCopy({ ...design, components: design.components.map(removeDataFile) });
  return (
    <Dialog title={watchTexts.tryIt()}>
      <p>{watchTexts.filesOmitted({ names, count: names.length, ids: readers.map(({ id }) => id) })}</p>
      <div className="dialog-footer">
        <Button onClick={() => runAndReportErrors(openCopy)}>{watchTexts.openWithoutFiles()}</Button>
      </div>
    </Dialog>
  );
}

/** Opens the lesson step or the design on show in the student's own designer. */
export async function openPracticeCopy(): Promise<void> {
  const { sharedDesign, presenterState } = useRoom.getState();
  if (!sharedDesign) return openPracticePage();
  const { design, lesson } = sharedDesign;
  const slide = presenterState.view?.slide;
  if (lesson && slide) return openPracticePage(`${lesson}&step=${slide.step.index + 1}`);
  if (design.components.some(getDataFileRecord)) return openDialog(<OmittedFilesDialog design={design} />);
  await openDesignCopy(design);
}
