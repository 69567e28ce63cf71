import type { Definition } from "@tuplescope/components";
import { DEFINITIONS_BY_ROLE, findDefinition } from "@tuplescope/components";
import type { DataFileRecord } from "@tuplescope/components/data-file";
import type { Field } from "@tuplescope/core";
import {
  attachDataFile,
  findMissingFieldNames,
  getDataFileRecord,
  redirectReferences,
  respellFields,
} from "@tuplescope/data";
import {
  addComponent,
  applyPatch,
  type Component,
  connectComponents,
  type Design,
  generateUniqueId,
  INITIAL_SPOUT_RATE,
  repairEdge,
  resolveTopology,
  updateEdge,
} from "@tuplescope/topology";
import { editDesign, getCurrentDesign } from "../../state/design/store";
import { findFreePosition } from "../../state/layout/node-placement";
import type { DropTarget } from "../../state/registry/features";
import { restartRun } from "../../state/run/controls";
import { setSelection } from "../../state/view/store";
import { revealSelection } from "../../workbench/viewport/viewport";

/** Above this row count, a new spout's default rate limit is removed, because the run would take too long. */
const MAX_RATE_LIMITED_ROWS = 1000;

interface Attachment {
  /** True if the file is read as a table, and false if as lines of text. */
  hasColumns: boolean;
  file: DataFileRecord;
  fields: Field[];
  rowCount: number;
}

/** Returns the drop target if it is a spout or a stand-in. A stand-in bolt uses data to replace synthetic fields. */
export function findTargetSpout({ component }: DropTarget): Component | undefined {
  const targetComponent = getCurrentDesign().components.find(({ id }) => id === component);
  const definition = targetComponent && findDefinition(targetComponent.type);
  return definition?.kind === "spout" || definition?.isStandIn ? targetComponent : undefined;
}

/** Returns the definition of the default spout for a table or for lines of text. */
function getSpoutDefinition({ hasColumns }: Attachment): Definition {
  return hasColumns ? DEFINITIONS_BY_ROLE.tableSpout : DEFINITIONS_BY_ROLE.textSpout;
}

/** Adapts `spout` to its first file. Clears `repeat`, so that the counts equal those of one pass over the file. */
function adaptSpoutToFile(spout: Component, attachment: Attachment): Component {
  const { hasColumns, rowCount } = attachment;
  const definition = findDefinition(spout.type);
  const canReadFile = definition?.isStandIn || definition?.dataFile?.hasColumns === hasColumns;
  if (canReadFile && getDataFileRecord(spout)) return spout;
  return applyPatch(spout, {
    type: canReadFile ? spout.type : getSpoutDefinition(attachment).type,
    config: canReadFile ? applyPatch(spout.config ?? {}, { repeat: undefined }) : {},
    outputFields: canReadFile && !hasColumns ? spout.outputFields : undefined,
    rate: spout.rate === INITIAL_SPOUT_RATE && rowCount > MAX_RATE_LIMITED_ROWS ? undefined : spout.rate,
  });
}

/** Moves each subscriber of a stream that `id` no longer declares to its first stream. The key fields stay. */
function repairSubscriptions(design: Design, id: string): Design {
  const { outputs } = resolveTopology(design).components.get(id)!;
  return outputs.reduce(
    (repairedDesign, { index, source, stream }) =>
      stream ? repairedDesign : updateEdge(repairEdge(repairedDesign, index), index, { fields: source.fields }),
    design,
  );
}

function applyAttachment(design: Design, id: string, attachment: Attachment): Design {
  const source = design.components.find((component) => component.id === id)!;
  const spout = adaptSpoutToFile(source, attachment);
  const applyFields = (fields: readonly Field[]) =>
    repairSubscriptions(attachDataFile(design, spout, attachment.file, fields, !attachment.hasColumns), id);
  return applyFields(respellFields(attachment.fields, id, applyFields));
}

/** Returns the field names that the design refers to, and that the spout at `target` would lack with `attachment`. */
export function findUnboundFieldNames(target: DropTarget, attachment: Attachment): string[] {
  const spout = findTargetSpout(target);
  return spout ? findMissingFieldNames(applyAttachment(getCurrentDesign(), spout.id, attachment), spout.id) : [];
}

/**
 * Attaches the file to the spout at `target`, or else to a new spout. If `target` is a bolt, connects the new spout to
 * it.
 * @param replacements The field that takes over the references to each name from `findUnboundFieldNames`.
 */
export function attachFile(
  target: DropTarget,
  attachment: Attachment,
  replacements: ReadonlyMap<string, string>,
): void {
  const spout = findTargetSpout(target);
  const stem = attachment.file.name.replace(/\.[^.]*$/, "").replace(/[^\p{L}\p{N}]+/gu, "-");
  const id = spout?.id ?? generateUniqueId(getCurrentDesign(), stem.slice(0, 40) || "data");
  const isChanged = editDesign((design) => {
    if (spout) {
      return replacements
        .entries()
        .reduce(
          (boundDesign, [name, fieldName]) => redirectReferences(boundDesign, id, name, fieldName),
          applyAttachment(design, id, attachment),
        );
    }
    const bolt = design.components.find((component) => component.id === target.component);
    const position = (!bolt && target.position) || findFreePosition("spout");
    const designWithSpout = applyAttachment(
      addComponent(design, id, getSpoutDefinition(attachment), position),
      id,
      attachment,
    );
    return bolt ? connectComponents(designWithSpout, id, bolt.id) : designWithSpout;
  });
  // The design is unchanged if it already recorded this file and only the content was missing.
  if (!isChanged) restartRun();
  setSelection({ components: [id] });
  revealSelection();
}
