import { Button } from "@mantine/core";
import { showNotification } from "../../ui/notifications/notify";
import { copyText, downloadFile } from "../../ui/platform/transfer";
import { exportTexts, importExportMessages } from "./messages";

/** `content` is what a download has, if that is not `text` in UTF-8. */
export function ExportFooter({ file }: { file: { fileName: string; text: string; content?: Blob } | undefined }) {
  const copyExport = () =>
    copyText(file!.text)
      ? showNotification(importExportMessages.copied())
      : showNotification(importExportMessages.copyRefused(), "error");
  return (
    <div className="row end export-footer">
      <Button variant="default" disabled={!file} onClick={copyExport}>
        {exportTexts.copy()}
      </Button>
      <Button disabled={!file} onClick={() => downloadFile(file!.fileName, file!.content ?? file!.text, "text/plain")}>
        {exportTexts.download()}
      </Button>
    </div>
  );
}
