import { InputError } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { isScalar, parse } from "yaml";
import { FluxChanges } from "../export/flux-changes";
import { FluxEditor, NotEditableInPlaceError, type TopologyEditor } from "../flux/editor";
import type { FluxFile, FluxNode } from "../flux/file";
import { getPlaceholderName, hasPlaceholder, splitAtPlaceholders } from "../flux/placeholders";
import { unquoteScalar } from "../flux/scalars";
import type { TopologyDefinition } from "../flux/topology-definition";
import { chooseMainFile, findIncludedFile, readFluxFiles } from "../import/flux-files";
import type { YamlValue } from "../text/yaml";
import { patchMessages } from "./messages";
import { replaceFileText, replaceProperty, type SourceEdit, type Sources } from "./source-files";

function* iterateNodes(node: FluxNode): Generator<FluxNode> {
  yield node;
  for (const child of [...node.getEntries().values(), ...node.getItems()]) yield* iterateNodes(child);
}

/** Returns the placeholder that is the whole of the scalar `node`, or of its only item. */
function findSolePlaceholder(node: FluxNode): string | undefined {
  const [item = node, ...otherItems] = node.getItems();
  const [prefix, placeholder, suffix, ...rest] = splitAtPlaceholders(item.sourceText.replace(/^(["'])(.*)\1$/, "$2"));
  return prefix === "" && suffix === "" && rest.length + otherItems.length === 0 ? placeholder : undefined;
}

/** Sends each edit to the file that owns the value: the main file, an include, or the properties file. */
class OwnerEditor implements TopologyEditor {
  readonly editors = new Map<FluxFile, FluxEditor>();
  readonly properties = new Map<string, string>();
  useCount = 1;

  constructor(private readonly definition: TopologyDefinition) {}

  private get files(): FluxFile[] {
    return [this.definition.mainFile, ...this.definition.includedFiles];
  }

  private getEditor(file: FluxFile): FluxEditor {
    return this.editors.getOrInsertComputed(file, () => new FluxEditor(file));
  }

  private countUses(isUse: (node: FluxNode) => boolean): void {
    const uses = this.files.flatMap(({ root }) => [...iterateNodes(root).filter(isUse)]);
    this.useCount = Math.max(this.useCount, uses.length);
  }

  /** Returns false if `previous` has no placeholder. Otherwise gives the property behind it the new `value`. */
  private setBehindPlaceholder(previous: FluxNode, value: YamlValue): boolean {
    if (typeof value !== "string" || !hasPlaceholder(previous.sourceText) || hasPlaceholder(value)) return false;
    const placeholder = findSolePlaceholder(previous);
    const texts: unknown[] = previous.getItems().length > 0 ? parse(value) : [unquoteScalar(value) ?? value];
    if (!placeholder || texts.length !== 1) throw new NotEditableInPlaceError();
    this.properties.set(getPlaceholderName(placeholder), String(texts[0]));
    this.countUses(({ node, sourceText }) => isScalar(node) && sourceText.includes(placeholder));
    return true;
  }

  findRoot(node: FluxNode | undefined): FluxNode {
    return (node?.file ?? this.definition.mainFile).root;
  }

  setValue(item: FluxNode, key: string, value: YamlValue, afterKey?: string): void {
    const previous = item.get(key);
    if (this.setBehindPlaceholder(previous, value)) return;
    if (previous.sourceNode?.anchor) this.countUses(({ node }) => node === previous.node);
    this.getEditor(item.file).setValue(item, key, value, afterKey);
  }

  removeKey(item: FluxNode, key: string): void {
    this.getEditor(item.file).removeKey(item, key);
  }

  updateList(section: string, removedItems: FluxNode[], addedItems: string[][], afterKey?: string): void {
    // An object belongs with the stream that refers to it, which has been edited by now.
    const candidates =
      section === "components" ? [...this.editors.keys()] : this.files.filter(({ root }) => root.get(section).exists);
    const targetFile = candidates[0] ?? this.definition.mainFile;
    for (const file of this.files) {
      const [removed, added] = [
        removedItems.filter((item) => item.file === file),
        file === targetFile ? addedItems : [],
      ];
      if (removed.length + added.length > 0) this.getEditor(file).updateList(section, removed, added, afterKey);
    }
  }
}

/**
 * Edits the Flux files of `sources` so that they define `design`.
 * @throws InputError with the reason if that cannot be done in place.
 */
export function editFluxSources(sources: Sources, design: Design): SourceEdit {
  const { files, options } = sources;
  const mainFile = chooseMainFile(files, options.topology);
  const definition = readFluxFiles(mainFile, files, options.properties);
  const editor = new OwnerEditor(definition);
  try {
    new FluxChanges(definition, design, editor);
  } catch (error) {
    throw error instanceof NotEditableInPlaceError ? new InputError(patchMessages.notEditable()) : error;
  }
  let editedSources = sources;
  for (const [{ name }, fileEditor] of editor.editors) {
    const file = name === undefined ? mainFile : findIncludedFile(name, mainFile, files)!;
    editedSources = replaceFileText(editedSources, file, fileEditor.getEditedText());
  }
  for (const [name, value] of editor.properties) editedSources = replaceProperty(editedSources, name, value);
  return { sources: editedSources, useCount: editor.useCount };
}
