import "./import-export.css";
import { CloseButton } from "@mantine/core";
import { formatMessage } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { useCallback, useEffect, useMemo, useState } from "react";
import { useDesign } from "../../state/design/store";
import { useUi } from "../../state/view/store";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { fitView } from "../../workbench/viewport/viewport";
import { ExportFooter } from "./ExportFooter";
import { setExportValues, useExportValues } from "./export-values";
import type { ExportFormat } from "./import-export-service";
import { exportTexts, importExportMessages } from "./messages";
import { PatchPreview } from "./PatchPreview";
import { useLatestResult } from "./use-latest-result";
import { ValueInputs } from "./ValueInputs";
import { getImportExportWorker } from "./worker";

/** A longer range contains mostly unchanged lines, so only its first line is highlighted. */
const MAX_HIGHLIGHTED_LINES = 12;

/** Splits `text` into the prefix, the lines that differ from `previousText`, and the suffix. */
function splitAtChangedLines(previousText: string, text: string): [string, string, string] {
  const [previousLines, currentLines] = [previousText, text].map((content) => content.split(/(?<=\n)/)) as [
    string[],
    string[],
  ];
  let [prefixLength, suffixLength] = [0, 0];
  while (prefixLength < currentLines.length && previousLines[prefixLength] === currentLines[prefixLength])
    prefixLength++;
  while (
    prefixLength + suffixLength < Math.min(previousLines.length, currentLines.length) &&
    previousLines.at(-1 - suffixLength) === currentLines.at(-1 - suffixLength)
  )
    suffixLength++;
  const end =
    currentLines.length - suffixLength - prefixLength > MAX_HIGHLIGHTED_LINES
      ? prefixLength + 1
      : currentLines.length - suffixLength;
  return [
    currentLines.slice(0, prefixLength).join(""),
    currentLines.slice(prefixLength, end).join(""),
    currentLines.slice(end).join(""),
  ];
}

const scrollToHighlight = (mark: HTMLElement | null) => mark?.scrollIntoView({ block: "center", inline: "start" });

function HighlightedCode({ text, initialText }: { text: string; initialText: string }) {
  const [diff, setDiff] = useState({ text, parts: splitAtChangedLines(initialText, text) });
  if (diff.text !== text) setDiff({ text, parts: splitAtChangedLines(diff.text, text) });
  const [prefix, changedText, suffix] = diff.parts;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable
    <pre className="export-code" tabIndex={0}>
      {prefix}
      {changedText && (
        <mark key={`${prefix.length} ${changedText}`} ref={scrollToHighlight}>
          {changedText}
        </mark>
      )}
      {suffix}
    </pre>
  );
}

function getExportHint({ imported, components }: Design, format: ExportFormat): string {
  if (format === "flux" && imported?.source) return exportTexts.ownFileHint();
  if (components.every((component) => component.imported)) return exportTexts.ownClassesHint();
  return exportTexts.builtInsHint();
}

function ExportPreview({ format }: { format: ExportFormat }) {
  const design = useDesign((state) => state.design);
  const values = useExportValues();
  const request = useMemo(() => ({ design, values }), [design, values]);
  const { result, stale } = useLatestResult(
    request,
    useCallback(
      (latest: typeof request) => getImportExportWorker().call("exportDesign", latest.design, format, latest.values),
      [format],
    ),
  );
  const { value: file, error } = result ?? {};
  // An input stays once it is filled, although the export no longer asks for its value.
  const [valueNames, setValueNames] = useState([...values.keys()]);
  const missingNames = (error?.code === "export.valuesRequired" ? error.params.names : []) as string[];
  if (missingNames.some((name) => !valueNames.includes(name)))
    setValueNames([...new Set([...valueNames, ...missingNames])]);
  return (
    <>
      <p className="hint">{getExportHint(design, format)}</p>
      {error && missingNames.length === 0 && (
        <ErrorCallout message={importExportMessages.exportFailed({ cause: error })} />
      )}
      {valueNames.length > 0 && (
        <div className="export-values stack">
          <p>{formatMessage(importExportMessages.valuesRequested())}</p>
          <ValueInputs names={valueNames} values={values} onChange={setExportValues} />
        </div>
      )}
      {file && (
        <HighlightedCode text={file.text} initialText={(format === "flux" && design.imported?.source) || file.text} />
      )}
      <ExportFooter file={stale ? undefined : file} />
    </>
  );
}

export type ExportView = ExportFormat | "patch";

/** Shows the design as Flux, Java or a patch, and updates on every edit. */
export default function ExportPane({ initialFormat }: { initialFormat: ExportView }) {
  const [format, setFormat] = useState(initialFormat);
  const isImported = useDesign((state) => state.design.imported !== undefined);
  const openCount = useDesign((state) => state.openCount);
  useEffect(() => {
    // The canvas measures its reduced width one animation frame after the pane opens.
    requestAnimationFrame(() => requestAnimationFrame(fitView));
  }, []);
  const renderFormatButton = (value: ExportView) => (
    <button type="button" className="option" aria-pressed={format === value} onClick={() => setFormat(value)}>
      {exportTexts[value]()}
    </button>
  );
  return (
    <aside className="export-pane stack" aria-label={exportTexts.pane()}>
      <div className="row spread">
        <fieldset className="chips" aria-label={exportTexts.format()}>
          {renderFormatButton("flux")}
          {renderFormatButton("java")}
          {(isImported || format === "patch") && renderFormatButton("patch")}
        </fieldset>
        <CloseButton aria-label={exportTexts.close()} onClick={() => useUi.setState({ sidePanel: null })} />
      </div>
      {format === "patch" ? (
        <PatchPreview key={openCount} />
      ) : (
        <ExportPreview key={`${format} ${openCount}`} format={format} />
      )}
    </aside>
  );
}
