import { ActionIcon, Button, NativeSelect } from "@mantine/core";
import { createRange, formatMessage } from "@tuplescope/core";
import { applySlowdown, getTaskIds, LIMITS, type Slowdown } from "@tuplescope/topology";
import { X } from "lucide-react";
import { useRef, useState } from "react";
import { useDesign } from "../../state/design/store";
import { useAssignment } from "../../state/run/store";
import { flushDrafts } from "../../ui/forms/drafts";
import { NumberField } from "../../ui/forms/NumberField";
import { CollapsibleSection } from "../../ui/Section";
import { changeSettings } from "../editing/actions";
import { describeSlowdown } from "./describe-slowdown";
import { slowdownTexts as texts } from "./messages";

function setSlowdowns(slowdowns: Slowdown[]): void {
  changeSettings({ slowdowns: slowdowns.length > 0 ? slowdowns : undefined });
}

function SlowdownForm() {
  const { components, slowdowns = [], events = [] } = useDesign((state) => state.design);
  const assignment = useAssignment();
  const [choice, setChoice] = useState({ targetIndex: 0, taskIndex: 0 });
  const [numbers, setNumbers] = useState({ factor: 5, atSecs: 0 });
  /** Includes the drafts that a click on the button has just committed. */
  const latestNumbers = useRef(numbers);
  const changeNumber = (name: keyof typeof numbers) => (value: number | undefined) => {
    latestNumbers.current = { ...latestNumbers.current, [name]: value };
    setNumbers(latestNumbers.current);
  };

  const labels = [
    ...components.map(({ id }) => texts.taskOf({ id })),
    ...createRange(assignment.workerCount).map((worker) => texts.worker({ worker })),
  ];
  const targetIndex = Math.min(choice.targetIndex, labels.length - 1);
  const id = components[targetIndex]?.id;
  const taskIds = id === undefined ? [] : getTaskIds(assignment.components.get(id)!);
  const taskIndex = Math.min(choice.taskIndex, taskIds.length - 1);
  const toOptions = (optionLabels: string[]) => optionLabels.map((label, index) => ({ value: String(index), label }));

  const addSlowdown = () => {
    flushDrafts();
    const { factor, atSecs } = latestNumbers.current;
    const target = id === undefined ? { worker: targetIndex - components.length } : { component: id, taskIndex };
    if (atSecs > 0) changeSettings({ events: [...events, { atSecs, slowdown: { ...target, factor } }] });
    else setSlowdowns(applySlowdown(slowdowns, { ...target, factor }));
  };

  return (
    <>
      <NativeSelect
        label={texts.target()}
        data={toOptions(labels)}
        value={String(targetIndex)}
        onChange={({ target }) => setChoice({ targetIndex: Number(target.value), taskIndex: 0 })}
      />
      {taskIds.length > 1 && (
        <NativeSelect
          label={texts.task()}
          data={toOptions(taskIds.map((task) => texts.taskOption({ task })))}
          value={String(taskIndex)}
          onChange={({ target }) => setChoice({ targetIndex, taskIndex: Number(target.value) })}
        />
      )}
      <div className="pair">
        <NumberField
          label={texts.factor()}
          allowDecimal
          isRequired
          min={1}
          max={LIMITS.slowdownFactor}
          value={numbers.factor}
          onChange={changeNumber("factor")}
        />
        <NumberField
          label={texts.startSecs()}
          allowDecimal
          isRequired
          min={0}
          max={1e8}
          value={numbers.atSecs}
          onChange={changeNumber("atSecs")}
        />
      </div>
      <Button
        variant="default"
        disabled={slowdowns.length >= LIMITS.slowdowns || events.length >= LIMITS.events}
        onClick={addSlowdown}
      >
        {texts.add()}
      </Button>
    </>
  );
}

/** Lists the design's slowdowns, and adds one. One that starts later is an event, which `EventList` shows. */
export function SlowdownSection() {
  const slowdowns = useDesign((state) => state.design.slowdowns) ?? [];
  const assignment = useAssignment();
  return (
    <CollapsibleSection title={texts.title()} inUse={slowdowns.length > 0}>
      {slowdowns.map((slowdown, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: slowdowns are identified only by index
        <div key={index} className="row spread">
          {formatMessage(describeSlowdown(slowdown, assignment))}
          <ActionIcon
            aria-label={texts.remove({ number: index + 1 })}
            onClick={() => setSlowdowns(slowdowns.toSpliced(index, 1))}
          >
            <X size={14} />
          </ActionIcon>
        </div>
      ))}
      <SlowdownForm />
    </CollapsibleSection>
  );
}
