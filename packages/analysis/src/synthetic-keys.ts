import type { Assumptions, ResolvedComponent, ResolvedEdge } from "@tuplescope/topology";
import { getKeyFieldNames } from "./routing";

const hasField = ({ stream }: ResolvedEdge, field: string) => stream!.fields.some(({ name }) => name === field);

function inventsField({ definition, config, inputs }: ResolvedComponent, field: string): boolean {
  if (!definition!.isStandIn) return !!definition!.getSyntheticFieldNames?.(config).includes(field);
  return inputs.length === 0 || !inputs.every((input) => hasField(input, field));
}

/** Returns the components that invent the fields from which the key of `edge` derives, with those fields. */
export function findSyntheticKeySources(edge: ResolvedEdge, { getSyntheticFields }: Assumptions) {
  const sources = new Map<ResolvedComponent, Set<string>>();
  const visited = new Set<string>();
  const traceField = (component: ResolvedComponent, field: string): void => {
    const visitKey = JSON.stringify([component.id, field]);
    if (visited.has(visitKey) || !getSyntheticFields(component).has(field)) return;
    visited.add(visitKey);
    if (inventsField(component, field)) {
      sources.getOrInsert(component, new Set()).add(field);
      return;
    }
    const { definition, inputs } = component;
    for (const input of inputs) {
      const isForwarded = hasField(input, field) && getSyntheticFields(input.from!).has(field);
      const readFields = definition!.readsAnyField
        ? input.stream!.fields.map(({ name }) => name)
        : input.selectedFieldNames;
      for (const name of isForwarded ? [field] : readFields) traceField(input.from!, name);
    }
  };
  for (const field of getKeyFieldNames(edge)) traceField(edge.from!, field);
  return sources;
}
