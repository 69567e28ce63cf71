import { type StandInConfig, UNKNOWN_FIELD } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import { type Design, hasCustomGrouping } from "@tuplescope/topology";
import { MIN_QUEUE_SIZE } from "../parsed-topology/settings";
import { type ExportModel, hasImportedClass, runsInNode, type Subscription } from "./export-model";
import { exportMessages } from "./messages";
import type { ValueRequests } from "./value-requests";

/** Returns a field that `subscription` needs from an imported class, and whose name the import made up. */
function findMadeUpField(design: Design, { edge, fields, stream }: Subscription): string | undefined {
  const { from, to, selectedFieldNames } = edge;
  if (runsInNode(from!.source)) return undefined;
  // A built-in reads its fields by name from its settings, where no expression can replace a symbol.
  const readFields = runsInNode(to!.source) && !to!.definition?.isStandIn ? selectedFieldNames : [];
  const isSymbol = (field: string) =>
    design.imported?.symbols?.some(({ role, name, unresolved }) => role === "field" && name === field && unresolved);
  const declaredStreams = from!.definition?.isStandIn
    ? (from!.config as StandInConfig | undefined)?.streams
    : undefined;
  const isDeclared = declaredStreams?.some(
    ({ name, fields }) => name === stream && fields.some((field) => field.name === UNKNOWN_FIELD),
  );
  return !isDeclared && [...fields, ...readFields].includes(UNKNOWN_FIELD) ? UNKNOWN_FIELD : readFields.find(isSymbol);
}

/** @throws InputError if `design` needs a field name that the import made up, or has a queue that Storm refuses. */
export function assertExportable(design: Design, { subscriptions }: ExportModel): void {
  if (design.queueSize !== undefined && design.queueSize < MIN_QUEUE_SIZE)
    throw new InputError(exportMessages.queueTooSmall({ size: design.queueSize, min: MIN_QUEUE_SIZE }));
  for (const subscription of subscriptions) {
    const field = findMadeUpField(design, subscription);
    if (field !== undefined)
      throw new InputError(exportMessages.unknownField({ from: subscription.from, to: subscription.to, field }));
  }
}

/** @throws InputError if an imported custom grouping has neither a class to write, nor a routing that the user picked. */
export function assertKnownGroupings({ imported, edges }: Design): void {
  const edge = edges.find(
    (candidate) => hasCustomGrouping(candidate) && !hasImportedClass(candidate.imported) && !candidate.routeAs,
  );
  if (imported && edge) throw new InputError(exportMessages.unknownGrouping({ from: edge.from, to: edge.to }));
}

/**
 * Requests the value of each run-time condition that decides the wiring.
 * @throws InputError if a value may select another branch than the imported one.
 */
export function confirmWiringConditions({ imported }: Design, requests: ValueRequests): void {
  for (const { name, value } of imported?.wiringConditions ?? []) {
    if (value === undefined || (requests.requestValue(name) ?? value) !== value)
      throw new InputError(exportMessages.wiringNotImported({ name }));
  }
}

/** @throws InputError if a pasted component or grouping needs setup that only its original design holds. */
export function assertSetupPresent({ components, edges }: Design, targetFormat: "flux" | "java"): void {
  const objects = [
    ...components.map(({ id, imported }) => ({ subject: "component", id, imported })),
    ...edges.filter(hasCustomGrouping).map(({ to, imported }) => ({ subject: "grouping", id: to, imported })),
  ];
  for (const { subject, id, imported } of objects) {
    const sourceFormat = hasImportedClass(imported) ? imported.missingSetup?.format : undefined;
    // An object from Java holds its own arguments and calls as values, which is all that Flux needs.
    if (sourceFormat === "flux" || sourceFormat === targetFormat)
      throw new InputError(exportMessages.setupNotPasted({ subject, id }));
  }
}
