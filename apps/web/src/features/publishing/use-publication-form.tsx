import "./publishing.css";
import { Checkbox } from "@mantine/core";
import { getDataFileRecord } from "@tuplescope/data";
import { listControls, type ViewOptions } from "@tuplescope/pages";
import { type Design, hasRecordedKeys } from "@tuplescope/topology";
import { useMemo, useState } from "react";
import { useRun } from "../../state/run/store";
import { Section } from "../../ui/Section";
import { RecordedKeysCheckbox } from "../sharing/RecordedKeysCheckbox";
import { getControlLabel } from "./controls/control-label";
import { publishingTexts as texts } from "./messages";

/** The choices that a page and an embed share. `isComplete` is false until the author opts in to any data files. */
export function usePublicationForm(design: Design) {
  const [includesRecordedKeys, setIncludesRecordedKeys] = useState(false);
  const canShareKey = includesRecordedKeys || !hasRecordedKeys(design);
  // A null value has no text that an option or a URL could hold.
  const currentKey = useRun(({ followedKey: key }) =>
    canShareKey && key?.every((text) => text !== null) ? key : undefined,
  );
  const [controls, setControls] = useState<string[]>([]);
  const [startsFollowing, setStartsFollowing] = useState(true);
  const [includesData, setIncludesData] = useState(false);
  const followedKey = startsFollowing ? currentKey : undefined;
  const viewOptions: ViewOptions = useMemo(
    () => ({ controls, followedKey: followedKey && [...followedKey] }),
    [controls, followedKey],
  );
  const fileNames = design.components.flatMap((component) => getDataFileRecord(component)?.name ?? []);
  const labels = new Map(listControls(design).map((control) => [control.name, getControlLabel(control, design)]));

  const fields = (
    <>
      <Section title={texts.controls()}>
        <div className="publishing-controls">
          {[...labels].map(([name, label]) => (
            <Checkbox
              key={name}
              label={label}
              checked={controls.includes(name)}
              onChange={({ target }) =>
                setControls(target.checked ? [...controls, name] : controls.filter((other) => other !== name))
              }
            />
          ))}
        </div>
      </Section>
      <RecordedKeysCheckbox checked={includesRecordedKeys} onChange={setIncludesRecordedKeys} />
      {currentKey && (
        <Checkbox
          label={texts.startsFollowing({ key: { sequence: currentKey.map((text) => `“${text}”`) } })}
          checked={startsFollowing}
          onChange={({ target }) => setStartsFollowing(target.checked)}
        />
      )}
      {fileNames.length > 0 && (
        <Checkbox
          label={texts.includesData({ count: fileNames.length, names: fileNames })}
          description={texts.dataWarning()}
          checked={includesData}
          onChange={({ target }) => setIncludesData(target.checked)}
        />
      )}
    </>
  );
  return {
    fields,
    viewOptions,
    includesData,
    includesRecordedKeys,
    isComplete: includesData || fileNames.length === 0,
  };
}
