import type { Cell } from "@tuplescope/core";
import { updateComponent } from "../edits/graph";
import type { ResolvedComponent, ResolvedEdge } from "../resolution/topology";
import { createWarningFinding, type Finding, type Fix } from "./problem";

const SAMPLE_SIZE = 20;

/** Returns the first values of the field that the subscriber reads, if the sender's config holds them. */
function getInlineSample({ from, stream, selectedFieldNames }: ResolvedEdge): Cell[] {
  const fieldIndex = stream?.fields.findIndex(({ name }) => name === selectedFieldNames[0]) ?? -1;
  if (!from?.config || fieldIndex < 0) return [];
  return from.definition?.getSampleValues?.(from.config, fieldIndex, SAMPLE_SIZE) ?? [];
}

/** Returns a warning if the settings of `component` do not suit `sampleValues`, which default to its inline input. */
export function findSampleProblem(component: ResolvedComponent, sampleValues?: readonly Cell[]): Finding | undefined {
  const { id, definition, source, inputs } = component;
  const suggestion = definition?.suggestConfig?.(source.config ?? {}, sampleValues ?? inputs.flatMap(getInlineSample));
  if (!suggestion) return undefined;
  const fixes = suggestion.fixes.map(
    ({ label, patch }): Fix => ({
      label,
      apply: (design) => updateComponent(design, id, { config: { ...source.config, ...patch } }),
    }),
  );
  return createWarningFinding(suggestion.code, suggestion.message, suggestion.remedy, ...fixes);
}
