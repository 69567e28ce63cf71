import { Button, NativeSelect } from "@mantine/core";
import type { ProjectFormat } from "@tuplescope/storm-runtime/project";
import { getSettings } from "@tuplescope/topology";
import { useState } from "react";
import { getCurrentDesign } from "../../state/design/store";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { downloadFile } from "../../ui/platform/transfer";
import { formatRichText } from "../../ui/rich-text";
import { useExportValues } from "../import-export/export-values";
import { stormFeatureMessages } from "./messages";
import { stormClient } from "./storm-client";
import { projectTexts as texts } from "./texts/messages";

const FORMAT_OPTIONS = [
  { value: "flux", label: "Flux YAML" },
  { value: "java", label: "Java" },
];

async function downloadProject(format: ProjectFormat, values: ReadonlyMap<string, string>): Promise<void> {
  const design = getCurrentDesign();
  const zip = await stormClient.createProject(design, format, values);
  downloadFile(`${getSettings(design).name}-${format}.zip`, zip, "application/zip");
  closeDialog();
}

export default function ProjectDialog() {
  const [format, setFormat] = useState<ProjectFormat>(getCurrentDesign().imported?.format === "java" ? "java" : "flux");
  const [isLoading, setLoading] = useState(false);
  const values = useExportValues();
  const startDownload = async () => {
    setLoading(true);
    await runAndReportErrors(() => downloadProject(format, values), stormFeatureMessages.projectFailed);
    setLoading(false);
  };
  return (
    <Dialog title={texts.title()} size="md">
      <div className="stack">
        <p>{texts.summary()}</p>
        <NativeSelect
          label={texts.format()}
          data={FORMAT_OPTIONS}
          value={format}
          onChange={({ target }) => setFormat(target.value as ProjectFormat)}
        />
        <p className="muted">
          {formatRichText(texts.instructions, {
            buildCommand: <code className="mono">mvn package</code>,
            submitCommand: <code className="mono">storm jar</code>,
          })}
        </p>
      </div>
      <div className="dialog-footer">
        <Button data-autofocus loading={isLoading} onClick={startDownload}>
          {texts.download()}
        </Button>
      </div>
    </Dialog>
  );
}
