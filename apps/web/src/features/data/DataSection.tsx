import { Button } from "@mantine/core";
import { getDataFileRecord, getReadMode } from "@tuplescope/data";
import type { ResolvedComponent } from "@tuplescope/topology";
import type { DropTarget } from "../../state/registry/features";
import { formatBytes } from "../../ui/format";
import { openFilePicker } from "../../ui/platform/transfer";
import { Section } from "../../ui/Section";
import { changeConfig } from "../../workbench/editing/actions";
import { dataTexts as texts } from "./texts/messages";
import { useFileState } from "./use-file-state";

interface Props {
  component: ResolvedComponent;
  openFiles(files: File[], target: DropTarget): unknown;
}

export default function DataSection({ component: { id, source }, openFiles }: Props) {
  const file = getDataFileRecord(source);
  const readMode = getReadMode(source);
  const { stored, missing } = useFileState(file);
  const chooseDataFile = async () => openFiles(await openFilePicker(), { component: id });
  if (!file) {
    return (
      <Button variant="default" title={texts.chooseFileDescription()} onClick={chooseDataFile}>
        {texts.chooseFile()}
      </Button>
    );
  }
  return (
    <Section title={texts.title()}>
      <p className="callout" data-severity={missing ? "warning" : undefined}>
        <b>{file.name}</b>
        {missing ? texts.missing() : file.size !== undefined && formatBytes(file.size)}
      </p>
      {readMode !== "lines" && (
        <ul className="chips" aria-label={texts.columns()}>
          {readMode.map(({ name, type }) => (
            <li key={name} className="mono">
              {name} <span className="muted">{type}</span>
            </li>
          ))}
        </ul>
      )}
      <div className="row tight">
        {stored && (
          <Button
            variant="default"
            px={10}
            onClick={() => openFiles([new File([stored], file.name)], { component: id })}
          >
            {readMode === "lines" ? texts.preview() : texts.editColumns()}
          </Button>
        )}
        <Button variant={missing ? "filled" : "default"} px={10} onClick={chooseDataFile}>
          {missing ? texts.find() : texts.replace()}
        </Button>
        <Button variant="default" px={10} onClick={() => changeConfig(id, { file: undefined })}>
          {texts.remove()}
        </Button>
      </div>
    </Section>
  );
}
