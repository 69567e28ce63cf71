import { isCollection, isMap, isPair, isSeq, type Node, type Pair, parseDocument, visit, type YAMLMap } from "yaml";
import { indentLines } from "../text/lines";
import { formatInline, formatListItem, formatMapEntry, quoteString, type YamlValue } from "../text/yaml";
import { type FluxFile, type FluxNode, getPairKey } from "./file";
import { PlaceholderMasks } from "./placeholders";

/** Thrown for an edit to a node that is defined in an included file or shared through an alias. */
export class NotEditableInPlaceError extends Error {}

interface Splice {
  from: number;
  to: number;
  /** Tie-breaker for insertions at the same offset: the higher column is applied first. */
  column: number;
  getText(): string;
}

function getStartOffset(element: Node | Pair): number {
  return isPair(element) ? getStartOffset((element.key ?? element.value) as Node) : element.range![0];
}

function toFlowStyle(lines: string[]): string {
  const masks = new PlaceholderMasks();
  const document = parseDocument(masks.maskText(lines.join("\n")), { version: "1.1" });
  visit(document, { Node: (_, node) => void Object.assign(node, { flow: true, comment: undefined }) });
  const text = document.toString({ lineWidth: 0, directives: false, doubleQuotedMinMultiLineLength: Infinity });
  // Placeholders are masked, so any that remains was escaped in a double-quoted string, and the parser has decoded it.
  return masks.unmaskText(text.trim().replace(/\$(?=\{)/g, "\\x24"));
}

/** The edits that bring the files of a Flux topology in line with a design. */
export interface TopologyEditor {
  /** Returns the root of the file in which to change the top-level value `node`. */
  findRoot(node: FluxNode | undefined): FluxNode;
  setValue(item: FluxNode, key: string, value: YamlValue, afterKey?: string): void;
  removeKey(item: FluxNode, key: string): void;
  updateList(section: string, removedItems: FluxNode[], addedItems: string[][], afterKey?: string): void;
}

/** Sets `key` in `item` to the string `text`, double-quoted if the previous value was double-quoted. */
export function setText(editor: TopologyEditor, item: FluxNode, key: string, text: string): void {
  editor.setValue(item, key, item.get(key).sourceText.startsWith('"') ? quoteString(text) : formatInline(text));
}

/** Edits a Flux file by splicing its source text, which preserves every byte outside the edited ranges. */
export class FluxEditor implements TopologyEditor {
  private readonly splices: Splice[] = [];
  private readonly flowChanges = new Map<Node, { removedItems: Set<unknown>; addedItems: string[] }>();
  private readonly source: string;
  private readonly newline: string;

  constructor(private readonly file: FluxFile) {
    this.source = file.text;
    this.newline = /\r\n?|\n/.exec(file.text)?.[0] ?? "\n";
  }

  get hasChanges(): boolean {
    return this.splices.length > 0;
  }

  /** Returns the source range [`from`, `to`) with all splices in that range applied, except `excludedSplice`. */
  getEditedText(from = 0, to = this.source.length, excludedSplice?: Splice): string {
    const splicesInRange = this.splices.filter(
      (splice) => splice !== excludedSplice && splice.from >= from && splice.to <= to,
    );
    const isInsertion = (splice: Splice) => Number(splice.from === splice.to);
    splicesInRange.sort(
      (a, b) => a.from - b.from || isInsertion(b) - isInsertion(a) || b.to - a.to || b.column - a.column,
    );
    let [text, currentOffset] = ["", from];
    for (const splice of splicesInRange) {
      if (splice.from < currentOffset) continue;
      text += this.source.slice(currentOffset, splice.from) + splice.getText();
      currentOffset = splice.to;
    }
    return text + this.source.slice(currentOffset, to);
  }

  /** Sets `key` in the map `item`. A new key is inserted after `afterKey` if present, and otherwise appended. */
  setValue(item: FluxNode, key: string, value: YamlValue, afterKey?: string): void {
    const map = this.getEditableMap(item);
    const pair = this.findPair(map, key);
    const previousValue = pair?.value as Node | null | undefined;
    const lines = formatMapEntry(key, value);
    const isInlineValue =
      previousValue &&
      previousValue.range![1] > previousValue.range![0] &&
      (!isCollection(previousValue) || previousValue.flow);
    if (isInlineValue && typeof value === "string") {
      this.addSplice(getStartOffset(previousValue), this.getEndOffset(previousValue), value);
    } else if (map.flow) {
      this.getFlowChanges(map).removedItems.add(pair);
      this.getFlowChanges(map).addedItems.push(toFlowStyle(lines).slice(1, -1).trim());
    } else if (pair) {
      this.addSplice(
        getStartOffset(pair),
        this.getEndOffset(pair),
        this.formatBlock(lines, this.getColumn(getStartOffset(pair))).trimStart(),
      );
    } else {
      const previousPair = this.findPair(map, afterKey) ?? map.items.at(-1)!;
      this.insertAfter(previousPair, lines, this.getColumn(getStartOffset(previousPair)));
    }
  }

  findRoot(): FluxNode {
    return this.file.root;
  }

  removeKey(item: FluxNode, key: string): void {
    if (!item.getEntries().has(key)) return;
    const map = this.getEditableMap(item);
    const pair = this.findPair(map, key);
    if (!pair) throw new NotEditableInPlaceError();
    if (map.flow) return void this.getFlowChanges(map).removedItems.add(pair);
    const start = getStartOffset(pair);
    const nextPair = map.items[map.items.indexOf(pair) + 1];
    const followsDash = this.source.slice(this.findLineStart(start), start).trim() !== "";
    if (followsDash && nextPair) this.addSplice(start, getStartOffset(nextPair), "");
    else this.removeLines(start, this.getEndOffset(pair));
  }

  /**
   * Removes `removedItems` from the top-level list `section` and appends `addedItems`. If the list becomes empty, its key is
   * removed too, because Flux crashes on a key with a null list.
   */
  updateList(section: string, removedItems: FluxNode[], addedItems: string[][], afterKey?: string): void {
    if (removedItems.length + addedItems.length === 0) return;
    const { root } = this.file;
    const list = root.get(section);
    const { node } = list;
    const removedNodes = new Set(removedItems.map((item) => this.assertSameFile(item).sourceNode));
    if (!isSeq(node) || node.items.every((entry) => removedNodes.has(entry as Node))) {
      if (addedItems.length === 0) this.removeKey(root, section);
      else this.setValue(root, section, addedItems.flatMap(formatListItem), afterKey);
    } else if (list.sourceNode !== node) {
      throw new NotEditableInPlaceError();
    } else if (node.flow) {
      for (const entry of removedNodes) this.getFlowChanges(node).removedItems.add(entry);
      this.getFlowChanges(node).addedItems.push(...addedItems.map(toFlowStyle));
    } else {
      const column = this.getColumn(getStartOffset(node));
      for (const entry of removedNodes)
        this.removeLines(this.findPrecedingDash(entry!, column), this.getEndOffset(entry!));
      if (addedItems.length > 0) this.insertAfter(node, addedItems.flatMap(formatListItem), column);
    }
  }

  private assertSameFile(item: FluxNode): FluxNode {
    if (item.file !== this.file) throw new NotEditableInPlaceError();
    return item;
  }

  private getEditableMap(item: FluxNode): YAMLMap {
    if (!isMap(this.assertSameFile(item).sourceNode)) throw new NotEditableInPlaceError();
    return item.sourceNode as YAMLMap;
  }

  private findPair(map: YAMLMap, key: string | undefined): Pair | undefined {
    return map.items.findLast((pair) => getPairKey(pair) === key);
  }

  private addSplice(from: number, to: number, text: string, column = 0): void {
    this.splices.push({ from, to, column, getText: () => text });
  }

  /** Returns the pending changes of a flow collection, which is rebuilt from its elements to keep its commas valid. */
  private getFlowChanges(collection: Node & { items: unknown[] }) {
    return this.flowChanges.getOrInsertComputed(collection, () => {
      const changes = { removedItems: new Set<unknown>(), addedItems: [] };
      const getText = () => {
        const remainingElements = (collection.items as (Node | Pair)[]).filter(
          (element) => !changes.removedItems.has(element),
        );
        const elementTexts = [
          ...remainingElements.map((element) =>
            this.getEditedText(getStartOffset(element), this.getEndOffset(element), splice),
          ),
          ...changes.addedItems,
        ];
        return isMap(collection) ? `{${elementTexts.join(", ")}}` : `[${elementTexts.join(", ")}]`;
      };
      const splice: Splice = {
        from: getStartOffset(collection),
        to: this.getEndOffset(collection),
        column: 0,
        getText,
      };
      this.splices.push(splice);
      return changes;
    });
  }

  private getEndOffset(element: Node | Pair): number {
    if (isPair(element)) return this.getEndOffset((element.value ?? element.key) as Node);
    if (isCollection(element) && !element.flow) return this.getEndOffset(element.items.at(-1) as Node | Pair);
    let end = element.range![1];
    while (/\s/.test(this.source[end - 1] ?? "")) end--;
    return end;
  }

  private findLineStart(offset: number): number {
    let currentOffset = offset;
    while (currentOffset > 0 && !"\r\n".includes(this.source[currentOffset - 1]!)) currentOffset--;
    return currentOffset;
  }

  private findLineEnd(offset: number): number {
    let currentOffset = offset;
    while (currentOffset < this.source.length && !"\r\n".includes(this.source[currentOffset]!)) currentOffset++;
    return currentOffset;
  }

  private getColumn(offset: number): number {
    return offset - this.findLineStart(offset);
  }

  private findPrecedingDash(entry: Node, column: number): number {
    let currentOffset = this.source.lastIndexOf("-", getStartOffset(entry));
    while (currentOffset > 0 && this.getColumn(currentOffset) !== column)
      currentOffset = this.source.lastIndexOf("-", currentOffset - 1);
    return currentOffset;
  }

  private formatBlock(lines: string[], column: number): string {
    return indentLines(lines, column).join(this.newline);
  }

  private insertAfter(element: Node | Pair, lines: string[], column: number): void {
    const currentOffset = this.findLineEnd(this.getEndOffset(element));
    this.addSplice(currentOffset, currentOffset, this.newline + this.formatBlock(lines, column), column);
  }

  /** Removes the lines with their preceding line break. The trailing line break remains as an insertion point. */
  private removeLines(from: number, to: number): void {
    const start = this.findLineStart(from);
    const breakLength = this.source.slice(start - 2, start) === "\r\n" ? 2 : 1;
    this.addSplice(Math.max(0, start - breakLength), this.findLineEnd(to), "");
  }
}
