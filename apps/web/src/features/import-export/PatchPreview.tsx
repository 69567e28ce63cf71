import { Button } from "@mantine/core";
import type { Design } from "@tuplescope/topology";
import { useMemo } from "react";
import { useDesign } from "../../state/design/store";
import { loadDialog } from "../../ui/dialogs/lazy-dialog";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { ExportFooter } from "./ExportFooter";
import { useLatestImport } from "./latest-import";
import { exportTexts, importExportMessages } from "./messages";
import { EMPTY_SOURCES, type ImportSources, toImportArguments } from "./sources";
import { useLatestResult } from "./use-latest-result";
import { WarningList } from "./WarningList";
import { getImportExportWorker } from "./worker";

function exportPatch({ design, sources }: { design: Design; sources: ImportSources }) {
  return getImportExportWorker().call("exportPatch", design, ...toImportArguments(sources), sources.propertiesFile);
}

function DiffView({ text }: { text: string }) {
  const getLineKind = (line: string) => (/^(?:--- "?a|\+\+\+ "?b)\//.test(line) ? "file" : line[0]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable
    <pre className="export-code export-diff" tabIndex={0}>
      {text.split(/(?<=\n)/).map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and have no state
        <span key={index} data-kind={getLineKind(line)}>
          {line}
        </span>
      ))}
    </pre>
  );
}

/** Shows the design's edits as a diff to its source, and those that are left to make by hand. */
export function PatchPreview() {
  const design = useDesign((state) => state.design);
  const sources = useLatestImport()?.sources ?? EMPTY_SOURCES;
  const { result, stale } = useLatestResult(
    useMemo(() => ({ design, sources }), [design, sources]),
    exportPatch,
  );
  const { value: patch, error } = result ?? {};
  const isSourceMissing = sources === EMPTY_SOURCES && design.imported?.source === undefined;
  return (
    <>
      <p className="hint">{isSourceMissing ? exportTexts.sourceNeeded() : exportTexts.patchHint()}</p>
      <Button variant="default" className="start" onClick={() => loadDialog(import("./RefreshDialog"), {})}>
        {exportTexts.refresh()}
      </Button>
      {error && !isSourceMissing && <ErrorCallout message={importExportMessages.exportFailed({ cause: error })} />}
      {patch && patch.warnings.length > 0 && (
        <WarningList warnings={patch.warnings} label={exportTexts.manualChanges()} />
      )}
      {patch?.text ? <DiffView text={patch.text} /> : patch?.warnings.length === 0 && <p>{exportTexts.emptyPatch()}</p>}
      <ExportFooter file={patch?.text && !stale ? patch : undefined} />
    </>
  );
}
