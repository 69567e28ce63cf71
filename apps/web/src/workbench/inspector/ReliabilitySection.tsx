import { Checkbox } from "@mantine/core";
import {
  applyPatch,
  type Component,
  hasMessageIds,
  type ResolvedComponent,
  replaysFailures,
} from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { NumberField } from "../../ui/forms/NumberField";
import { CollapsibleSection } from "../../ui/Section";
import { changeComponent } from "../editing/actions";
import { componentTexts, inspectorTexts } from "./messages";

function SpoutReliability(spout: Component) {
  const { id, maxSpoutPending, topic } = spout;
  const messageIds = hasMessageIds(spout);
  // Both settings are on by default with a topic, and off without one.
  const omitDefault = (isChecked: boolean) => (isChecked === !!topic ? undefined : isChecked);
  const designMaxPending = useDesign((state) => state.design.maxSpoutPending);
  return (
    <>
      <Checkbox
        label={componentTexts.messageIds()}
        description={componentTexts.messageIdsHint()}
        checked={messageIds}
        onChange={({ target }) => changeComponent(id, { messageIds: omitDefault(target.checked), replay: undefined })}
      />
      <Checkbox
        label={componentTexts.replay()}
        description={componentTexts.replayHint()}
        disabled={!messageIds}
        checked={replaysFailures(spout)}
        onChange={({ target }) => changeComponent(id, { replay: omitDefault(target.checked) })}
      />
      <NumberField
        label={inspectorTexts.maxSpoutPending()}
        description={componentTexts.maxSpoutPendingHint()}
        placeholder={String(designMaxPending ?? inspectorTexts.unlimited())}
        min={1}
        value={maxSpoutPending}
        onChange={(nextValue) => changeComponent(id, { maxSpoutPending: nextValue })}
      />
    </>
  );
}

function BoltReliability({ id, anchor = true, tickSecs, faults = {} }: Component) {
  const renderFaultField = (name: keyof typeof faults, label: string) => (
    <NumberField
      label={label}
      placeholder="0"
      allowDecimal
      min={0}
      max={100}
      value={faults[name] && Number((faults[name] * 100).toPrecision(12))}
      onChange={(percent) => {
        const nextFaults = applyPatch(faults, { [name]: percent ? percent / 100 : undefined });
        changeComponent(id, { faults: Object.keys(nextFaults).length > 0 ? nextFaults : undefined });
      }}
    />
  );
  return (
    <>
      <Checkbox
        label={componentTexts.anchor()}
        description={componentTexts.anchorHint()}
        checked={anchor}
        onChange={({ target }) => changeComponent(id, { anchor: target.checked ? undefined : false })}
      />
      <div className="pair">
        {renderFaultField("fail", componentTexts.failPercent())}
        {renderFaultField("forgetAck", componentTexts.forgetAckPercent())}
      </div>
      <NumberField
        label={componentTexts.tickSecs()}
        placeholder={componentTexts.never()}
        min={1}
        max={86_400}
        value={tickSecs}
        onChange={(nextValue) => changeComponent(id, { tickSecs: nextValue })}
      />
    </>
  );
}

export function ReliabilitySection({ component: { source, definition } }: { component: ResolvedComponent }) {
  const isConfigured = [source.messageIds, source.maxSpoutPending, source.anchor, source.faults, source.tickSecs].some(
    (value) => value !== undefined,
  );
  return (
    <CollapsibleSection title={inspectorTexts.reliability()} inUse={isConfigured}>
      {definition?.kind === "spout" ? <SpoutReliability {...source} /> : <BoltReliability {...source} />}
    </CollapsibleSection>
  );
}
