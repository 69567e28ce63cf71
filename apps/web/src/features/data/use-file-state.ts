import type { DataFileRecord } from "@tuplescope/components/data-file";
import { useEffect, useState } from "react";
import { useUi } from "../../state/view/store";
import { isDialogOpen, useDialog } from "../../ui/dialogs/store";
import { getStoredFile } from "./stored-files";
import { isOnServer } from "./uploads";

/** Returns the file's `stored` blob, if any. `missing` is true if neither the browser nor the server has the file. */
export function useFileState(file: DataFileRecord | undefined): { stored?: Blob | undefined; missing?: boolean } {
  const [state, setState] = useState({});
  // A file can be added without a design change, but only through a dialog, so recheck when a dialog closes.
  const hasOpenDialog = useDialog(isDialogOpen);
  const [hasFile, sha256] = [file !== undefined, file?.sha256];
  useEffect(() => {
    if (!hasFile || hasOpenDialog || useUi.getState().readOnly) return;
    let isActive = true;
    void getStoredFile(sha256).then(async (stored) => {
      const missing = !stored && !(await isOnServer(sha256).catch(() => false));
      if (isActive) setState({ stored, missing });
    });
    return () => {
      isActive = false;
    };
  }, [hasFile, sha256, hasOpenDialog]);
  return hasFile ? state : {};
}
