import { type Design, renameComponent } from "@tuplescope/topology";

/** Maps the id of each component in `design` that the user has renamed to the id that it was imported with. */
export function findRenames({ components }: Design): Map<string, string> {
  // A duplicate has the origin of the component that it was copied from.
  const usedOrigins = new Set(components.flatMap(({ id, imported }) => (imported?.id === id ? id : [])));
  const ids = new Set(components.map(({ id }) => id));
  const renames = new Map<string, string>();
  for (const { id, imported: { id: origin, missingSetup } = {} } of components) {
    if (origin === undefined || missingSetup || usedOrigins.has(origin)) continue;
    usedOrigins.add(origin);
    renames.set(id, origin);
  }
  // An origin whose id a new component has taken cannot be told from that component.
  return new Map([...renames].filter(([, origin]) => !ids.has(origin) || renames.has(origin)));
}

export function invertRenames(renames: ReadonlyMap<string, string>): Map<string, string> {
  return new Map([...renames].map(([oldId, newId]) => [newId, oldId]));
}

/** Applies all `renames` at once, so that two components can exchange their ids. */
export function applyRenames(design: Design, renames: ReadonlyMap<string, string>): Design {
  const toTemporaryId = (id: string) => `\0${id}`;
  const steps = [
    ...[...renames.keys()].map((id) => [id, toTemporaryId(id)] as const),
    ...[...renames].map(([id, newId]) => [toTemporaryId(id), newId] as const),
  ];
  return steps.reduce((renamedDesign, [oldId, newId]) => renameComponent(renamedDesign, oldId, newId), design);
}
