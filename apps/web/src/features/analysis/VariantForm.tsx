import { Checkbox, CloseButton, NativeSelect } from "@mantine/core";
import type { EdgeDescription } from "@tuplescope/analysis";
import { isUnmergedCounter, type Variant } from "@tuplescope/analysis";
import { GROUPING_NAMES, GROUPINGS, type Grouping } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { LIMITS, type ResolvedEdge } from "@tuplescope/topology";
import { FieldChips } from "../../ui/forms/FieldChips";
import { NumberField } from "../../ui/forms/NumberField";
import { compareTexts as texts } from "./texts/messages";

const GROUPING_OPTIONS = GROUPING_NAMES.map((value) => ({ value, label: formatMessage(GROUPINGS[value].label) }));

interface Props {
  /** The variant's position, from 1. */
  number: number;
  edge: ResolvedEdge;
  variant: Variant;
  edgeDescription: EdgeDescription;
  onChange(variant: Variant): void;
  onRemove: (() => void) | undefined;
}

export function VariantForm({ number, edge, variant, edgeDescription, onChange, onRemove }: Props) {
  const fields = edge.stream?.fields ?? [];
  const updateVariant = (patch: Variant) => onChange({ ...variant, ...patch });
  const countRange = { min: 1, max: LIMITS.tasksPerComponent, isRequired: true };
  return (
    <fieldset className="stack tight" aria-label={texts.variant({ number })}>
      <div className="row variant-grouping">
        <NativeSelect
          aria-label={texts.grouping()}
          data={GROUPING_OPTIONS.filter(({ value }) => edge.source.code || GROUPINGS[value].routesBy !== "code")}
          value={edgeDescription.grouping}
          onChange={(event) => updateVariant({ grouping: event.target.value as Grouping })}
        />
        {isUnmergedCounter(edge.to!) && (
          <Checkbox
            label={texts.merge()}
            title={texts.mergeDescription()}
            checked={!!variant.merge}
            onChange={(event) => updateVariant({ merge: event.target.checked })}
          />
        )}
        {onRemove && <CloseButton size="sm" aria-label={texts.removeVariant({ number })} onClick={onRemove} />}
      </div>
      <div className="pair">
        <NumberField
          {...countRange}
          label={texts.tasks()}
          value={edgeDescription.tasks}
          onChange={(tasks) => tasks && updateVariant({ tasks })}
        />
        <NumberField
          {...countRange}
          label={texts.executors()}
          value={edgeDescription.executors}
          onChange={(executors) =>
            executors && updateVariant({ executors, tasks: Math.max(executors, edgeDescription.tasks) })
          }
        />
      </div>
      {GROUPINGS[edgeDescription.grouping].keyed && fields.length > 1 && (
        <FieldChips
          label={texts.fields()}
          fields={fields}
          selectedNames={edgeDescription.fields}
          onChange={(selectedFields) => selectedFields.length > 0 && updateVariant({ fields: selectedFields })}
        />
      )}
    </fieldset>
  );
}
