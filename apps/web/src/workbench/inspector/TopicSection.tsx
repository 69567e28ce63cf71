import { Checkbox, NativeSelect } from "@mantine/core";
import {
  applyPatch,
  DEFAULT_COMMIT_SECS,
  findTopicKeyField,
  getTaskCount,
  LIMITS,
  listTopicKeyFields,
  type Patch,
  type ResolvedComponent,
  type Topic,
} from "@tuplescope/topology";
import { NumberField } from "../../ui/forms/NumberField";
import { CollapsibleSection } from "../../ui/Section";
import { changeComponent } from "../editing/actions";
import { Slot } from "../widgets/Slot";
import { TopicRoute } from "./TopicRoute";
import { topicTexts as texts } from "./topic/messages";

function TopicFields({ spout, topic }: { spout: ResolvedComponent; topic: Topic }) {
  const changeTopic = (patch: Patch<Topic>) => changeComponent(spout.id, { topic: applyPatch(topic, patch) });
  const keyField = findTopicKeyField(spout);
  // A key that the spout no longer emits stays listed, so that the input shows what the design has.
  const keyNames = new Set([...listTopicKeyFields(spout).map(({ name }) => name), ...(topic.key ? [topic.key] : [])]);
  return (
    <>
      <div className="pair">
        <NumberField
          isRequired
          label={texts.partitions()}
          min={1}
          max={LIMITS.partitions}
          value={topic.partitions}
          onChange={(partitions) => partitions && changeTopic({ partitions })}
        />
        <NativeSelect
          label={texts.key()}
          data={[{ value: "", label: texts.noKey() }, ...keyNames]}
          value={topic.key ?? ""}
          onChange={({ target }) => changeTopic({ key: target.value || undefined })}
        />
      </div>
      <NumberField
        label={texts.commitSecs()}
        description={texts.commitSecsHint()}
        allowDecimal
        {...LIMITS.commitSecs}
        placeholder={String(DEFAULT_COMMIT_SECS)}
        value={topic.commitSecs}
        onChange={(commitSecs) => changeTopic({ commitSecs })}
      />
      {keyField && <TopicRoute key={`${keyField.name} ${keyField.type}`} spout={spout} keyField={keyField} />}
      {/* The height of a button, which is loaded lazily. */}
      <div className="stack" style={{ minHeight: 30 }}>
        <Slot name="TopicAction" component={spout} />
      </div>
    </>
  );
}

export function TopicSection({ spout }: { spout: ResolvedComponent }) {
  const { id, source } = spout;
  const createTopic = () =>
    applyPatch<Topic>({ partitions: getTaskCount(source) }, { key: listTopicKeyFields(spout)[0]?.name });
  return (
    <CollapsibleSection title={texts.title()} inUse={!!source.topic}>
      <Checkbox
        label={texts.enabled()}
        description={source.topic ? undefined : texts.enabledHint()}
        checked={!!source.topic}
        onChange={({ target }) => changeComponent(id, { topic: target.checked ? createTopic() : undefined })}
      />
      {source.topic && <TopicFields spout={spout} topic={source.topic} />}
    </CollapsibleSection>
  );
}
