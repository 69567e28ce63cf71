import type { Message } from "@tuplescope/core";
import { createNote, type ImportNote } from "../notes";
import { FluxFile, type FluxNode } from "./file";
import { fluxMessages } from "./messages";
import type { PlaceholderResolver } from "./placeholders";

/** Returns the text of the included file `name`, or undefined if the file was not provided. */
export type IncludeFinder = (name: string) => string | undefined;

export const ID_SECTIONS = ["components", "spouts", "bolts"] as const;

const OBJECT_KEYS = ["className", "constructorArgs", "factory", "factoryArgs", "properties", "configMethods"];
const VERTEX_KEYS = ["id", "parallelism", "numTasks", "onHeapMemoryLoad", "offHeapMemoryLoad", "cpuLoad"];
const KNOWN_KEYS = {
  file: ["name", "config", "includes", ...ID_SECTIONS, "streams", "workerHooks", "topologySource"],
  vertex: [...OBJECT_KEYS, ...VERTEX_KEYS],
  stream: ["name", "from", "to", "grouping"],
  grouping: ["type", "streamId", "args", "customClass"],
};

/** A Flux file merged with its includes, following FluxParser's merge rules. */
export class TopologyDefinition {
  readonly mainFile: FluxFile;
  readonly includedFiles: FluxFile[] = [];
  readonly missingIncludes: string[] = [];
  readonly notes: ImportNote[] = [];
  name: FluxNode | undefined;
  readonly config = new Map<string, FluxNode>();
  readonly components = new Map<string, FluxNode>();
  readonly spouts = new Map<string, FluxNode>();
  readonly bolts = new Map<string, FluxNode>();
  readonly streams: FluxNode[] = [];

  constructor(text: string, resolver: PlaceholderResolver, findInclude: IncludeFinder) {
    this.mainFile = new FluxFile(text, resolver);
    this.mergeFile(this.mainFile, true);
    for (const include of this.mainFile.root.get("includes").getItems()) {
      const name = include.get("file").getText();
      if (name === undefined) continue;
      const includedText = findInclude(name);
      if (includedText === undefined) {
        this.missingIncludes.push(name);
        this.addNote(include, fluxMessages.missingInclude({ name }));
        continue;
      }
      const file =
        this.includedFiles.find((includedFile) => includedFile.name === name) ??
        new FluxFile(includedText, resolver, name);
      if (!this.includedFiles.includes(file)) this.includedFiles.push(file);
      this.mergeFile(file, include.get("override").toJsonValue() === true);
    }
  }

  get hasGraph(): boolean {
    return this.spouts.size + this.bolts.size + this.streams.length > 0;
  }

  addNote(item: FluxNode, message: Message): void {
    this.notes.push(createNote(item.location, message));
  }

  /** Adds a note for each key of `item` that Flux would reject. */
  checkKeys(item: FluxNode, kind: keyof typeof KNOWN_KEYS): void {
    for (const [key, value] of item.getEntries()) {
      if (!KNOWN_KEYS[kind].includes(key)) this.addNote(value, fluxMessages.unknownKey({ key }));
    }
  }

  private mergeFile(file: FluxFile, override: boolean): void {
    const { root, name } = file;
    this.checkKeys(root, "file");
    for (const offset of file.masks.controlOffsets.slice(0, 1)) {
      const location = { file: name, line: file.getLineNumber(offset) };
      this.notes.push(createNote(location, fluxMessages.templateConditions()));
    }
    for (const { placeholder, offset, isFatal } of file.masks.skippedPlaceholders) {
      const createMessage = isFatal ? fluxMessages.fatalPlaceholder : fluxMessages.skippedPlaceholder;
      this.notes.push(createNote({ file: name, line: file.getLineNumber(offset) }, createMessage({ placeholder })));
    }
    if (file.ignoredDocumentCount > 0) this.notes.push({ file: name, message: fluxMessages.extraDocuments() });
    if (name && root.get("includes").exists) this.addNote(root.get("includes"), fluxMessages.nestedIncludes());

    if (root.get("name").exists && (override || !this.name)) this.name = root.get("name");
    for (const [key, item] of root.get("config").getEntries()) {
      if (override || !this.config.has(key)) this.config.set(key, item);
    }
    for (const section of ID_SECTIONS) {
      const itemsById = new Map<string, FluxNode>();
      for (const item of this.getSectionItems(root, section)) {
        const id = item.get("id").getText();
        if (!id) this.addNote(item, fluxMessages.missingId({ section }));
        else if (itemsById.has(id)) this.addNote(itemsById.get(id)!, fluxMessages.duplicateId({ id }));
        if (id) itemsById.set(id, item);
      }
      for (const [id, item] of itemsById) if (override || !this[section].has(id)) this[section].set(id, item);
    }
    for (const stream of this.getSectionItems(root, "streams")) this.streams.push(stream);
  }

  private getSectionItems(root: FluxNode, section: string): FluxNode[] {
    const list = root.get(section);
    const items = list.getItems();
    if (list.exists && items.length === 0 && !list.sourceText.startsWith("[")) {
      this.addNote(list, fluxMessages.sectionNotList({ section }));
    }
    return items;
  }
}
