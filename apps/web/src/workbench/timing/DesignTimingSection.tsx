import { getSettings, hasMessageIds, LIMITS } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { NumberField } from "../../ui/forms/NumberField";
import { CollapsibleSection } from "../../ui/Section";
import { changeSettings } from "../editing/actions";
import { timingTexts as texts } from "./messages";

/** `unlimitedText` is the placeholder of the number of cores. */
export function DesignTimingSection({ unlimitedText }: { unlimitedText: string }) {
  const { design, components } = useDesign((state) => state.topology);
  const { workerCores, transferCostMs, ackerCostMs } = design;
  const { workers, ackers } = getSettings(design);
  // A script can give its tuples message ids itself.
  const mayTrackTuples = components
    .values()
    .some(
      ({ source, definition }) => definition?.kind === "spout" && (hasMessageIds(source) || definition.runsInSandbox),
    );
  const costProps = { allowDecimal: true, min: 0, max: LIMITS.costMs, placeholder: "0" };
  return (
    <CollapsibleSection
      title={texts.designTitle()}
      inUse={(workerCores ?? transferCostMs ?? ackerCostMs) !== undefined}
    >
      <NumberField
        label={texts.workerCores()}
        description={texts.workerCoresHint()}
        allowDecimal
        min={0.1}
        max={LIMITS.workerCores}
        placeholder={unlimitedText}
        value={workerCores}
        onChange={(value) => changeSettings({ workerCores: value })}
      />
      {(workers > 1 || transferCostMs !== undefined) && (
        <NumberField
          label={texts.transferCost()}
          description={texts.transferCostHint()}
          {...costProps}
          value={transferCostMs}
          onChange={(value) => changeSettings({ transferCostMs: value })}
        />
      )}
      {((ackers > 0 && mayTrackTuples) || ackerCostMs !== undefined) && (
        <NumberField
          label={texts.ackerCost()}
          description={texts.ackerCostHint()}
          {...costProps}
          value={ackerCostMs}
          onChange={(value) => changeSettings({ ackerCostMs: value })}
        />
      )}
    </CollapsibleSection>
  );
}
