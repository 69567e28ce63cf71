import "./import-export.css";
import { Button, CloseButton, NativeSelect } from "@mantine/core";
import type { ImportResult } from "@tuplescope/storm-formats/import";
import { type DragEvent, type ReactNode, useState } from "react";
import { describeOpenFailure } from "../../state/persistence/open-files";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { SubmitButton } from "../../ui/forms/SubmitButton";
import { TextAreaField } from "../../ui/forms/TextAreaField";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { openFilePicker } from "../../ui/platform/transfer";
import { Section } from "../../ui/Section";
import { importExportMessages, importTexts } from "./messages";
import { NoteList } from "./NoteList";
import { addSourceFiles, type ImportSources } from "./sources";
import { useLatestResult } from "./use-latest-result";
import { ValueInputs } from "./ValueInputs";

const PLACEHOLDER_SOURCE = `builder.setBolt("count", new WordCount(), 4)
       .fieldsGrouping("split", new Fields("word"));`;

interface ImportOptionsProps {
  imported: ImportResult;
  sources: ImportSources;
  onChange(sources: ImportSources): void;
}

function ImportOptions({ imported: { format, topologies, placeholders }, sources, onChange }: ImportOptionsProps) {
  const topologyOptions = topologies.map(({ file, name, line = 1, components }, index) => {
    const params = { number: index + 1, location: file ?? importTexts.topologyLine({ line }), count: components };
    const label = name ? importTexts.namedTopologyOption({ ...params, name }) : importTexts.topologyOption(params);
    return { value: String(index + 1), label };
  });
  return (
    <>
      {topologyOptions.length > 1 && (
        <NativeSelect
          label={importTexts.topologyLabel({ count: topologyOptions.length })}
          data={topologyOptions}
          value={String(sources.topology ?? 1)}
          onChange={(event) => onChange({ ...sources, topology: Number(event.target.value) })}
        />
      )}
      {placeholders.length > 0 && (
        <Section title={importTexts.valuesTitle({ format })}>
          <p className="muted">{importTexts.valuesHelp()}</p>
          <ValueInputs
            names={placeholders}
            values={sources.values}
            onChange={(values) => onChange({ ...sources, values })}
          />
        </Section>
      )}
    </>
  );
}

interface Props<Result> {
  title: string;
  submitLabel: string;
  initialSources: ImportSources;
  /** Must keep its identity between renders. */
  parseSources(sources: ImportSources): Promise<Result>;
  /** Renders what the user must know before submitting. */
  renderPreview?(result: Result | undefined): ReactNode;
  onSubmit(result: Result, sources: ImportSources): Promise<void>;
}

/** A dialog that takes the text, the files and the values of a source, and previews its import. */
export function SourceDialog<Result extends ImportResult>({
  title,
  submitLabel,
  initialSources,
  parseSources,
  renderPreview,
  onSubmit,
}: Props<Result>) {
  const [sources, setSources] = useState(initialSources);
  const { result, stale } = useLatestResult(sources, parseSources);
  const { text, files, propertiesFile } = sources;
  const { value: imported, error } = ((text.trim() || files.length > 0) && result) || {};
  const { notes = [], missingIncludes = [] } = imported ?? {};

  const replaceSources = (patch: Partial<ImportSources>) => setSources({ ...sources, ...patch, topology: undefined });
  const addFiles = (addedFiles: File[]) =>
    addedFiles[0] &&
    runAndReportErrors(
      async () => setSources(await addSourceFiles(sources, addedFiles)),
      describeOpenFailure(addedFiles[0]),
    );
  const handleDrop = (event: DragEvent) => {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    void addFiles([...event.dataTransfer.files]);
  };
  const renderFile = (name: string, remainingSources: Partial<ImportSources>) => (
    <span key={name} className="row tight mono">
      {name}
      <CloseButton
        size="sm"
        aria-label={importTexts.removeFile({ name })}
        onClick={() => replaceSources(remainingSources)}
      />
    </span>
  );

  return (
    <Dialog title={title} size={760} onDrop={handleDrop} onDragOver={(event) => event.preventDefault()}>
      <div className="stack">
        {(text || files.length === 0) && (
          <TextAreaField
            commitDelayMs={0}
            label={importTexts.pasteLabel()}
            description={importTexts.pasteDescription()}
            placeholder={PLACEHOLDER_SOURCE}
            classNames={{ input: "import-text" }}
            data-autofocus={!text || undefined}
            rows={imported ? 5 : 10}
            wrap="off"
            spellCheck={false}
            value={text}
            onChange={(nextText) => replaceSources({ text: nextText })}
          />
        )}
        <div className="chips import-files">
          {files.map(({ name }) => renderFile(name, { files: files.filter((file) => file.name !== name) }))}
          {propertiesFile && renderFile(propertiesFile.name, { propertiesFile: undefined, values: new Map() })}
          <Button variant="default" onClick={async () => addFiles(await openFilePicker({ multiple: true }))}>
            {importTexts.addFiles()}
          </Button>
          <span className="muted">
            {missingIncludes.length > 0
              ? importTexts.includesMissing({ names: missingIncludes })
              : importTexts.filesHelp()}
          </span>
        </div>
        {error && <ErrorCallout message={importExportMessages.importFailed({ cause: error })} />}
        {renderPreview?.(imported)}
        {imported && <ImportOptions imported={imported} sources={sources} onChange={setSources} />}
        {notes.length > 0 && (
          <Section title={importTexts.notesTitle({ count: notes.length })}>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable */}
            <section className="import-scroll" aria-label={importTexts.notesLabel()} tabIndex={0}>
              <NoteList notes={notes} />
            </section>
          </Section>
        )}
      </div>
      <div className="dialog-footer import-footer">
        <span role="status">
          {imported &&
            importTexts.summary({
              format: imported.format,
              componentCount: imported.design.components.length,
              edgeCount: imported.design.edges.length,
            })}
        </span>
        <Button variant="default" onClick={closeDialog}>
          {importTexts.cancel()}
        </Button>
        <SubmitButton disabled={!imported || stale} onClick={() => onSubmit(imported!, sources)}>
          {submitLabel}
        </SubmitButton>
      </div>
    </Dialog>
  );
}
