import { useHasDrafts } from "../../ui/forms/drafts";
import { useSaveStatus } from "./autosave";
import { saveStatusTexts } from "./messages";

/** Shows whether the current design is stored. Shows nothing for a transient design. */
export function SaveStatus() {
  const { status, id } = useSaveStatus();
  const displayedStatus = useHasDrafts() && status === "saved" ? "editing" : status;
  return (
    <span className="save-status" data-status={status === "deleted" ? "failed" : displayedStatus}>
      {id && saveStatusTexts[displayedStatus]()}
    </span>
  );
}
