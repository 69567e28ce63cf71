import { editDesign } from "../../state/design/store";
import { TextAreaField } from "../../ui/forms/TextAreaField";
import { InspectorHeader } from "./InspectorHeader";
import { inspectorTexts } from "./messages";

export default function NoteInspector({ index, text }: { index: number; text: string }) {
  const setText = (nextText: string) =>
    editDesign(
      (design) => ({ ...design, notes: design.notes!.with(index, { ...design.notes![index]!, text: nextText }) }),
      `note ${index}`,
    );
  return (
    <>
      <InspectorHeader kind={inspectorTexts.noteKind()} title={inspectorTexts.note()} />
      <TextAreaField
        aria-label={inspectorTexts.note()}
        autoFocus={text === ""}
        rows={12}
        value={text}
        onChange={setText}
      />
    </>
  );
}
