import { loadDialog } from "../../ui/dialogs/lazy-dialog";
import { runAndReportErrors } from "../../ui/notifications/notify";
import type { CompareView } from "./CompareDialog";

export function openCompare(view: CompareView): void {
  void runAndReportErrors(() => loadDialog(import("./CompareDialog"), { view }));
}
