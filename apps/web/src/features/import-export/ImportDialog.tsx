import type { ImportResult } from "@tuplescope/storm-formats/import";
import { findSampleTargets } from "@tuplescope/topology";
import { hasErrors, useDesign } from "../../state/design/store";
import { openDesign } from "../../state/persistence/open";
import { startOrResumeRun } from "../../state/run/controls";
import { showTab } from "../../state/view/store";
import { closeDialog, openDialog } from "../../ui/dialogs/store";
import { setLatestImport } from "./latest-import";
import { importTexts } from "./messages";
import { SourceDialog } from "./SourceDialog";
import { EMPTY_SOURCES, type ImportSources, parseSources } from "./sources";
import { settleJob } from "./use-latest-result";

async function openImportedDesign({ design, placeholders }: ImportResult, sources: ImportSources): Promise<void> {
  closeDialog();
  await openDesign(design);
  setLatestImport(sources, placeholders);
  if (design.imported?.notes?.length || findSampleTargets(useDesign.getState().topology).length > 0) showTab("import");
  if (!hasErrors()) startOrResumeRun();
}

/**
 * Imports `sources` directly, or opens the dialog on an error, several topologies, a missing include or an unset
 * Flux placeholder. Java opens with its guesses, and the notes offer to replace them.
 */
export async function importOrPrompt(sources: ImportSources): Promise<void> {
  const { value } = await settleJob(parseSources(sources));
  const isFullyResolved =
    value?.topologies.length === 1 &&
    value.missingIncludes.length === 0 &&
    (value.format === "java" || value.missingValues.length === 0);
  if (isFullyResolved) await openImportedDesign(value, sources);
  else openDialog(<ImportDialog key={performance.now()} initialSources={sources} />);
}

export default function ImportDialog({ initialSources = EMPTY_SOURCES }: { initialSources?: ImportSources }) {
  return (
    <SourceDialog
      title={importTexts.title()}
      submitLabel={importTexts.submit()}
      initialSources={initialSources}
      parseSources={parseSources}
      onSubmit={openImportedDesign}
    />
  );
}
