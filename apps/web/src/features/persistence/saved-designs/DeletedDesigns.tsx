import { Button } from "@mantine/core";
import { useState } from "react";
import {
  DELETED_RETENTION_DAYS,
  purgeDeletedDesigns,
  restoreDesign,
  type StoredDesign,
} from "../../../state/persistence/database";
import { persistenceTexts } from "../../../state/persistence/messages";
import { runAndReportErrors } from "../../../ui/notifications/notify";
import { savedDesignMessages, savedDesignTexts as texts } from "./messages";

export function restoreRecord({ id, name }: StoredDesign): Promise<void> {
  return runAndReportErrors(
    () => restoreDesign(id),
    ({ cause }) => savedDesignMessages.restoreFailed({ name, cause }),
  );
}

function getRemainingDayCount({ deletedAt }: StoredDesign): number {
  return Math.max(1, Math.ceil(DELETED_RETENTION_DAYS - (Date.now() - deletedAt!) / 86_400_000));
}

export function DeletedDesigns({ records }: { records: StoredDesign[] }) {
  const [isConfirming, setConfirming] = useState(false);
  return (
    <details className="deleted-designs">
      <summary>{texts.recentlyDeleted({ count: records.length })}</summary>
      <ul className="choices">
        {records.map((record) => (
          <li key={record.id}>
            <span className="clipped">{record.name}</span>
            <span className="muted">{texts.daysLeft({ dayCount: getRemainingDayCount(record) })}</span>
            <Button
              variant="default"
              aria-label={texts.restoreDesign({ name: record.name })}
              onClick={() => restoreRecord(record)}
            >
              {persistenceTexts.restore()}
            </Button>
          </li>
        ))}
      </ul>
      <div className="row">
        <button type="button" className="link" onClick={() => setConfirming(!isConfirming)}>
          {isConfirming ? texts.cancel() : texts.purge()}
        </button>
        {isConfirming && (
          <Button variant="default" onClick={() => runAndReportErrors(() => purgeDeletedDesigns(records, 0))}>
            {texts.confirmPurge({ count: records.length })}
          </Button>
        )}
      </div>
    </details>
  );
}
