import { Checkbox } from "@mantine/core";
import { formatMessage } from "@tuplescope/core";
import { getSettings, LIMITS, MIN_QUEUE_SIZE } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { NumberField } from "../../ui/forms/NumberField";
import { TextField, validateNonEmpty } from "../../ui/forms/TextField";
import { CollapsibleSection } from "../../ui/Section";
import { changeSettings } from "../editing/actions";
import { DesignTimingSection } from "../timing/DesignTimingSection";
import { SlowdownSection } from "../timing/SlowdownSection";
import { ProblemList } from "../widgets/ProblemList";
import { Slot } from "../widgets/Slot";
import { EventList } from "./EventList";
import { NAME_INPUT_ID } from "./input-ids";
import { inspectorMessages, inspectorTexts } from "./messages";

type NumberSetting = "workers" | "seed" | "queueSize" | "ackers" | "messageTimeoutSecs" | "maxSpoutPending";

export default function DesignInspector() {
  const design = useDesign((state) => state.design);
  const problems = useDesign((state) => state.problems).filter(
    (problem) => (problem.component ?? problem.edge) === undefined,
  );
  const settings = getSettings(design);
  const renderNumberField = (key: NumberSetting, label: string, min: number | undefined, max?: number) => (
    <NumberField
      label={label}
      min={min}
      max={max}
      placeholder={key === "maxSpoutPending" ? inspectorTexts.unlimited() : String(settings[key])}
      value={design[key] ?? settings[key]}
      onChange={(value) => changeSettings({ [key]: value })}
    />
  );
  const isAnyDefined = (...keys: (keyof typeof design)[]) => keys.some((key) => design[key] !== undefined);

  return (
    <>
      <header>
        <span className="caption">{inspectorTexts.design()}</span>
        <h2>{settings.name}</h2>
      </header>
      {design.components.length > 0 && <ProblemList problems={problems} />}
      <TextField
        id={NAME_INPUT_ID}
        label={inspectorTexts.name()}
        value={settings.name}
        validate={validateNonEmpty}
        onChange={(name) => changeSettings({ name })}
      />
      <div className="pair">
        {renderNumberField("workers", inspectorTexts.workers(), 1, LIMITS.workers)}
        {renderNumberField("seed", inspectorTexts.seed(), undefined)}
      </div>
      <p className="muted">{inspectorTexts.parallelismHelp()}</p>
      <CollapsibleSection title={inspectorTexts.queuesTitle()} inUse={isAnyDefined("queueSize", "loadAwareShuffle")}>
        {renderNumberField("queueSize", inspectorTexts.queueSize(), MIN_QUEUE_SIZE, LIMITS.queueSize)}
        {design.queueSize !== undefined && design.queueSize !== settings.queueSize && (
          <p className="muted">
            {formatMessage(inspectorMessages.roundedQueueSize({ queueSize: settings.queueSize }))}
          </p>
        )}
        <Checkbox
          label={inspectorTexts.loadAware()}
          description={inspectorTexts.loadAwareHint()}
          checked={settings.loadAwareShuffle}
          onChange={({ target }) => changeSettings({ loadAwareShuffle: target.checked ? undefined : false })}
        />
      </CollapsibleSection>
      <CollapsibleSection
        title={inspectorTexts.reliability()}
        inUse={isAnyDefined("ackers", "messageTimeouts", "messageTimeoutSecs", "maxSpoutPending", "workerRestartSecs")}
      >
        <div className="pair">
          {renderNumberField("ackers", inspectorTexts.ackers(), 0, LIMITS.tasksPerComponent)}
          {renderNumberField("maxSpoutPending", inspectorTexts.maxSpoutPending(), 1)}
        </div>
        <Checkbox
          label={inspectorTexts.messageTimeouts()}
          checked={settings.messageTimeouts}
          onChange={({ target }) => changeSettings({ messageTimeouts: target.checked ? undefined : false })}
        />
        {settings.messageTimeouts && renderNumberField("messageTimeoutSecs", inspectorTexts.timeoutSecs(), 1, 86_400)}
        <NumberField
          label={inspectorTexts.workerRestartSecs()}
          description={inspectorTexts.workerRestartHint()}
          allowDecimal
          min={0}
          max={86_400}
          placeholder={String(settings.workerRestartSecs)}
          value={settings.workerRestartSecs}
          onChange={(workerRestartSecs) => changeSettings({ workerRestartSecs })}
        />
      </CollapsibleSection>
      <DesignTimingSection unlimitedText={inspectorTexts.unlimited()} />
      {design.components.length > 0 && <SlowdownSection />}
      {!!design.events?.length && <EventList events={design.events} />}
      <Slot name="DesignSection" />
      <p className="muted">{inspectorTexts.modelHelp()}</p>
    </>
  );
}
