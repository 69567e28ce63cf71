import { InputError } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { FluxEditor, NotEditableInPlaceError } from "../flux/editor";
import { flattenTopology } from "../flux/flatten";
import { PlaceholderResolver } from "../flux/placeholders";
import { TopologyDefinition } from "../flux/topology-definition";
import { FluxChanges } from "./flux-changes";
import { exportMessages } from "./messages";

/** Editing an anchored value also changes its aliases, and a further round restores them. */
const MAX_EDIT_ROUNDS = 3;

/** Parses the Flux `text` with the includes and property files that the design was imported with. */
export function parseFluxSource({ imported }: Design, text: string): TopologyDefinition {
  const indexByName = (files: { name: string; text: string }[] = []) =>
    new Map(files.map((file) => [file.name, file.text]));
  const includes = indexByName(imported?.includes);
  return new TopologyDefinition(text, new PlaceholderResolver(indexByName(imported?.properties)), (name) =>
    includes.get(name),
  );
}

/** Edits and reparses `source` until it matches `design`. Returns undefined if an in-place edit is not possible. */
function editInPlace(design: Design, source: string): string | undefined {
  const editedComponents = design.components.map((component) =>
    component.imported ? { ...component, imported: { ...component.imported, id: component.id } } : component,
  );
  let text = source;
  for (let round = 0; round < MAX_EDIT_ROUNDS; round++) {
    try {
      const definition = parseFluxSource(design, text);
      const editor = new FluxEditor(definition.mainFile);
      new FluxChanges(definition, round > 0 ? { ...design, components: editedComponents } : design, editor);
      if (!editor.hasChanges) return text;
      text = editor.getEditedText();
    } catch (error) {
      if (error instanceof NotEditableInPlaceError || (round > 0 && error instanceof InputError)) return undefined;
      throw error;
    }
  }
  return undefined;
}

/**
 * Returns the Flux text `source` with the changes in `design` applied. Flattens it if an in-place edit fails.
 * @throws InputError if the flattened text cannot be edited either.
 */
export function editFlux(design: Design, source: string): string {
  const text = editInPlace(design, source) ?? editInPlace(design, flattenTopology(parseFluxSource(design, source)));
  if (text === undefined) throw new InputError(exportMessages.sourceNotEditable());
  return text;
}
