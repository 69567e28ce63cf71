import { Button, NativeSelect } from "@mantine/core";
import { formatMessage } from "@tuplescope/core";
import {
  DEFAULT_COST_MS,
  getExecutorCount,
  getTaskCount,
  getTaskIds,
  isCostMeasured,
  LIMITS,
  type ResolvedComponent,
} from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { useAssignment, useRun } from "../../state/run/store";
import { setSelection } from "../../state/view/store";
import { formMessages } from "../../ui/forms/messages";
import { NumberField } from "../../ui/forms/NumberField";
import { getSettingSchemas } from "../../ui/forms/schema";
import { TextField, validateNonEmpty } from "../../ui/forms/TextField";
import { CollapsibleSection, Section } from "../../ui/Section";
import { changeComponent, changeComponentId } from "../editing/actions";
import { openTargetPicker } from "../editing/pickers";
import { ComponentTimingSection } from "../timing/ComponentTimingSection";
import { revealSelection } from "../viewport/viewport";
import { ProblemList } from "../widgets/ProblemList";
import { Slot } from "../widgets/Slot";
import { InspectorHeader } from "./InspectorHeader";
import { COMPONENT_ID_INPUT_ID } from "./input-ids";
import { componentTexts, inspectorTexts, taskTexts } from "./messages";
import { ReliabilitySection } from "./ReliabilitySection";
import { SettingsForm } from "./SettingsForm";
import { TopicSection } from "./TopicSection";
import { topicTexts } from "./topic/messages";

interface Props {
  component: ResolvedComponent;
}

function ParallelismFields({ component: { id, source, definition } }: Props) {
  const limits = { min: 1, max: LIMITS.tasksPerComponent };
  const createChangeHandler = (key: "executors" | "tasks" | "costMs" | "rate") => (value: number | undefined) => {
    changeComponent(id, { [key]: value });
    if (key === "executors" || key === "tasks") revealSelection();
  };
  return (
    <div className="pair">
      <NumberField
        label={componentTexts.executors()}
        description={componentTexts.executorsHint()}
        {...limits}
        value={getExecutorCount(source)}
        onChange={createChangeHandler("executors")}
      />
      <NumberField
        label={componentTexts.tasks()}
        description={componentTexts.tasksHint()}
        {...limits}
        value={getTaskCount(source)}
        onChange={createChangeHandler("tasks")}
      />
      <NumberField
        label={componentTexts.cost()}
        description={isCostMeasured(source) ? componentTexts.measuredCostHint() : componentTexts.costHint()}
        allowDecimal
        min={0}
        max={LIMITS.costMs}
        placeholder={String(DEFAULT_COST_MS)}
        value={source.costMs}
        onChange={createChangeHandler("costMs")}
      />
      {definition?.kind === "spout" && (
        <NumberField
          label={componentTexts.rate()}
          description={source.topic ? topicTexts.rateHint() : componentTexts.rateHint()}
          allowDecimal
          min={0.001}
          max={1e9}
          placeholder={inspectorTexts.unlimited()}
          value={source.rate}
          onChange={createChangeHandler("rate")}
        />
      )}
    </div>
  );
}

function OutputFields({ component: { id, streams, definition, config } }: Props) {
  const fields = streams?.[0]?.fields ?? [];
  if (fields.length === 0 || definition?.declaresFieldNames?.(config)) return null;
  const names = fields.map(({ name }) => name);
  return (
    <CollapsibleSection title={componentTexts.outputFields()} inUse={false}>
      {fields.map(({ name, type }, index) => (
        <TextField
          // biome-ignore lint/suspicious/noArrayIndexKey: a field is identified by index, since its name is editable
          key={index}
          aria-label={componentTexts.outputField({ number: index + 1 })}
          rightSection={<span className="muted">{type}</span>}
          rightSectionWidth={64}
          value={name}
          validate={(text) =>
            validateNonEmpty(text) ?? (names.includes(text) ? formMessages.duplicateField() : undefined)
          }
          onChange={(text) => changeComponent(id, { outputFields: names.with(index, text) })}
        />
      ))}
    </CollapsibleSection>
  );
}

function TaskPicker({ component: { id } }: Props) {
  const componentAssignment = useAssignment().components.get(id)!;
  if (!useRun((state) => state.runId)) return null;
  const taskOptions = getTaskIds(componentAssignment).map((task) => ({
    value: String(task),
    label: taskTexts.title({ task }),
  }));
  return (
    <NativeSelect
      aria-label={componentTexts.taskPicker()}
      data={[{ value: "", label: componentTexts.taskPickerPrompt() }, ...taskOptions]}
      value=""
      onChange={(event) => setSelection({ components: [id] }, Number(event.target.value))}
    />
  );
}

export default function ComponentInspector({ component }: Props) {
  const { id, source, definition, streams } = component;
  const { components } = useDesign((state) => state.topology);
  const problems = useDesign((state) => state.problems).filter((problem) => problem.component === id);
  return (
    <>
      <InspectorHeader
        kind={definition ? componentTexts.kind({ type: definition.label, kind: definition.kind }) : source.type}
        title={id}
      />
      <p className="muted">{definition && formatMessage(definition.summary)}</p>
      {!definition?.runsInSandbox && <ProblemList problems={problems} />}
      <TextField
        id={COMPONENT_ID_INPUT_ID}
        label={componentTexts.id()}
        value={id}
        validate={(text) => validateNonEmpty(text) ?? (components.has(text) ? formMessages.duplicateId() : undefined)}
        onChange={(text) => changeComponentId(id, text)}
      />
      <ParallelismFields component={component} />
      <Slot name="ComponentSection" component={component}>
        {/* A script's problems come and go while it is typed, and above the editor they would move it. */}
        {definition?.runsInSandbox && <ProblemList problems={problems} />}
        {definition && getSettingSchemas(definition).some(([, { widget }]) => widget !== "hidden") && (
          <Section title={componentTexts.settings()}>
            <SettingsForm component={component} definition={definition} />
          </Section>
        )}
        <OutputFields component={component} />
        {definition?.kind === "spout" && <TopicSection spout={component} />}
        <ComponentTimingSection component={component} />
        <ReliabilitySection component={component} />
        <TaskPicker component={component} />
        {streams?.length !== 0 && (
          <Button variant="default" onClick={() => openTargetPicker(id)}>
            {componentTexts.connect()}
          </Button>
        )}
      </Slot>
    </>
  );
}
