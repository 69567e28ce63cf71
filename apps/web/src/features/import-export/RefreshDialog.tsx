import type { RefreshResult } from "@tuplescope/storm-formats/refresh";

import { editDesign, getCurrentDesign } from "../../state/design/store";
import { showUndoNotification } from "../../state/design/undo-notification";
import { fillMissingPositions } from "../../state/layout/auto-layout";
import { closeDialog } from "../../ui/dialogs/store";
import { Section } from "../../ui/Section";
import { setLatestImport, useLatestImport } from "./latest-import";
import { importExportMessages, importTexts } from "./messages";
import { SourceDialog } from "./SourceDialog";
import { EMPTY_SOURCES, type ImportSources, toImportArguments } from "./sources";
import { WarningList } from "./WarningList";
import { getImportExportWorker } from "./worker";

/** Returns the files and values that the design holds, so that only those that have changed need to be added. */
function readStoredSources(): ImportSources {
  const {
    fileName: name,
    source: text,
    includes = [],
    properties = [],
    topologyNumber,
  } = getCurrentDesign().imported ?? {};
  const includedFiles = includes.map((file) => ({ ...file, name: file.name.split("/").at(-1)! }));
  return {
    ...EMPTY_SOURCES,
    files: name && text ? [{ name, text }, ...includedFiles] : [],
    values: new Map(properties.map((property) => [property.name, property.text])),
    topology: topologyNumber,
  };
}

function mergeSources(sources: ImportSources): Promise<RefreshResult> {
  return getImportExportWorker().call("refreshDesign", getCurrentDesign(), ...toImportArguments(sources));
}

async function applyRefresh({ design, placeholders }: RefreshResult, sources: ImportSources): Promise<void> {
  const positionedDesign = await fillMissingPositions(design);
  closeDialog();
  setLatestImport(sources, placeholders);
  if (editDesign(() => positionedDesign)) showUndoNotification(importExportMessages.refreshed());
}

function renderConflicts(result: RefreshResult | undefined) {
  if (!result?.conflicts.length) return <p className="muted">{importTexts.refreshHelp()}</p>;
  const title = importTexts.conflictsTitle({ count: result.conflicts.length });
  return (
    <Section title={title}>
      <WarningList warnings={result.conflicts} label={title} />
    </Section>
  );
}

/** Merges the open design with a newer version of its source, as one undo step. */
export default function RefreshDialog() {
  const previousSources = useLatestImport()?.sources;
  const initialSources = previousSources?.files.length ? { ...previousSources, text: "" } : readStoredSources();
  return (
    <SourceDialog
      title={importTexts.refreshTitle()}
      submitLabel={importTexts.submitRefresh()}
      initialSources={initialSources}
      parseSources={mergeSources}
      renderPreview={renderConflicts}
      onSubmit={applyRefresh}
    />
  );
}
