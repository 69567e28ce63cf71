import { useEffect, useState } from "react";
import { listDesigns, type StoredDesign, subscribeToRecords } from "../../../state/persistence/database";
import { runAndReportErrors } from "../../../ui/notifications/notify";
import { savedDesignMessages } from "./messages";

/** Returns all records, updated when any tab changes one, or undefined until they have been read. */
export function useRecords(): StoredDesign[] | undefined {
  const [records, setRecords] = useState<StoredDesign[]>();
  useEffect(() => {
    const loadRecords = () =>
      runAndReportErrors(async () => setRecords(await listDesigns()), savedDesignMessages.readStorageFailed);
    void loadRecords();
    return subscribeToRecords(loadRecords);
  }, []);
  return records;
}
