import type { Design } from "./schema";

/** Removes import metadata before sharing, because its config and constructor arguments may contain passwords. */
export function stripImportMetadata(design: Design): Design {
  const omitImported = <Element extends { imported?: unknown }>(element: Element): Element => ({
    ...element,
    imported: undefined,
  });
  return {
    ...omitImported(design),
    components: design.components.map(omitImported),
    edges: design.edges.map(omitImported),
  };
}
