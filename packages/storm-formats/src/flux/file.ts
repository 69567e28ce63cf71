import { InputError, type Json, type Message } from "@tuplescope/core";
import { LIMITS } from "@tuplescope/topology";
import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseAllDocuments,
  parseDocument,
  visit,
} from "yaml";
import { createSourceError, type SourceLocation } from "../notes";
import { topologyMessages } from "../parsed-topology/messages";
import { createLineLookup, formatExcerpt } from "../text/lines";
import { fluxMessages } from "./messages";
import { PlaceholderMasks, type PlaceholderResolver } from "./placeholders";
import { parsePlainScalar, unquoteScalar } from "./scalars";

/** Matches SnakeYAML: YAML 1.1, and a duplicate key overrides the earlier one. */
const YAML_PARSE_OPTIONS = { version: "1.1", uniqueKeys: false, prettyErrors: false, logLevel: "silent" } as const;
/** SnakeYAML's default document size limit, which Flux does not override. */
export const MAX_SOURCE_MB = 3;
export const MAX_SOURCE_LENGTH = MAX_SOURCE_MB * 1024 * 1024;
/** Bounds alias expansion, which can be exponential in the file size. */
const MAX_NODE_VISITS = 2_000_000;

export function getPairKey(pair: Pair): string {
  return isScalar(pair.key) ? String(pair.key.source ?? pair.key.value) : "";
}

/** A Flux file, parsed with its placeholders masked. */
export class FluxFile {
  readonly masks = new PlaceholderMasks();
  readonly document: Document;
  readonly root: FluxNode;
  readonly getLineNumber: (offset: number) => number;
  /** The number of YAML documents after the first. They are ignored. */
  readonly ignoredDocumentCount: number;
  private readonly aliasTargets = new Map<Node, Node | undefined>();
  private visitCount = 0;

  constructor(
    readonly text: string,
    readonly resolver: PlaceholderResolver,
    /** Undefined for the main file. */
    readonly name?: string,
  ) {
    const maskedText = this.masks.maskText(text);
    this.getLineNumber = createLineLookup(maskedText);
    const documents = [...parseAllDocuments(maskedText, YAML_PARSE_OPTIONS)];
    const [firstDocument, ...ignoredDocuments] = documents.filter(
      ({ contents, errors }) => errors.length > 0 || isMap(contents),
    );
    this.document = firstDocument ?? parseDocument("");
    this.ignoredDocumentCount = ignoredDocuments.length;
    const [error] = this.document.errors;
    if (error?.code === "RESOURCE_EXHAUSTION") this.throwParseError(error.pos[0], topologyMessages.stackOverflow());
    if (error)
      this.throwParseError(
        error.pos[0],
        fluxMessages.invalidYaml({ reason: formatExcerpt(this.masks.unmaskText(error.message)) }),
      );

    const anchors = new Map<string, Node>();
    visit(this.document, {
      Node: (_, node, path) => {
        if (path.length > 2 * LIMITS.nesting)
          this.throwParseError(node.range![0], topologyMessages.nestingLimitExceeded({ max: LIMITS.nesting }));
        if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
        const target = anchors.get(node.source);
        if (!target || path.includes(target))
          this.throwParseError(node.range![0], fluxMessages.undefinedAlias({ name: node.source }));
        this.aliasTargets.set(node, target);
      },
    });
    this.root = new FluxNode(this, this.document.contents ?? undefined);
  }

  private throwParseError(offset: number, cause: Message): never {
    throw createSourceError({ file: this.name, line: this.getLineNumber(offset) }, cause);
  }

  /**
   * Returns the target of `node` if it is an alias, and otherwise `node`.
   * @throws InputError after `MAX_NODE_VISITS` calls.
   */
  resolveAlias(node: Node | undefined): Node | undefined {
    if (++this.visitCount > MAX_NODE_VISITS)
      throw new InputError(fluxMessages.aliasLimitExceeded({ max: MAX_NODE_VISITS }));
    return isAlias(node) ? this.aliasTargets.get(node) : node;
  }
}

/** A possibly absent YAML node in a Flux file. Its accessors resolve aliases and substitute placeholders. */
export class FluxNode {
  readonly node: Node | undefined;
  private cachedEntries: Map<string, FluxNode> | undefined;

  constructor(
    readonly file: FluxFile,
    /** The node before alias resolution. */
    readonly sourceNode: Node | undefined,
  ) {
    this.node = file.resolveAlias(sourceNode);
  }

  get location(): SourceLocation {
    return {
      file: this.file.name,
      line: this.sourceNode?.range ? this.file.getLineNumber(this.sourceNode.range[0]) : undefined,
    };
  }

  get exists(): boolean {
    return this.node !== undefined && !(isScalar(this.node) && this.node.value === null);
  }

  /** The source text of `node`, including quotes and placeholders. */
  get sourceText(): string {
    return this.node?.range ? this.file.text.slice(this.node.range[0], this.node.range[1]) : "";
  }

  /** Returns the entries of a map node, with merge keys (`<<`) applied. Empty for any other node. */
  getEntries(): Map<string, FluxNode> {
    if (this.cachedEntries) return this.cachedEntries;
    const ownEntries = (isMap(this.node) ? this.node.items : []).map(
      (pair) =>
        [
          this.file.masks.unmaskText(getPairKey(pair)),
          new FluxNode(this.file, (pair.value ?? undefined) as Node),
        ] as const,
    );
    const mergeSources = ownEntries.flatMap(([key, item]) =>
      key !== "<<" ? [] : isSeq(item.node) ? item.getItems() : [item],
    );
    const inheritedEntries = mergeSources.reverse().flatMap((item) => [...item.getEntries()]);
    this.cachedEntries = new Map([...inheritedEntries, ...ownEntries.filter(([key]) => key !== "<<")]);
    return this.cachedEntries;
  }

  get(key: string): FluxNode {
    return this.getEntries().get(key) ?? new FluxNode(this.file, undefined);
  }

  getItems(): FluxNode[] {
    return isSeq(this.node) ? this.node.items.map((node) => new FluxNode(this.file, node as Node)) : [];
  }

  /** True for an unquoted scalar without a tag, whose text decides its type. */
  get isPlain(): boolean {
    return isScalar(this.node) && this.node.type === "PLAIN" && !this.node.tag?.endsWith(":str");
  }

  /** Returns a scalar as Flux reads it into a Java String: `no` and `010` are not converted. */
  getText(): string | undefined {
    if (!isScalar(this.node) || !this.exists) return undefined;
    const { masks, resolver } = this.file;
    const text = masks.unmaskText(this.node.source ?? String(this.node.value), resolver.resolvePlaceholder);
    return this.isPlain ? (unquoteScalar(text) ?? text) : text;
  }

  /** Returns a sequence as strings. A scalar is treated as a single-element list. */
  getStringList(): string[] {
    return (isSeq(this.node) ? this.getItems() : [this]).flatMap((item) => {
      const substitutedValue = item.parseSubstituted(true);
      return substitutedValue === undefined ? (item.getText() ?? []) : [substitutedValue].flat(2).map(String);
    });
  }

  /**
   * Parses an unquoted scalar after placeholder substitution. Flux substitutes before parsing, so the result may be a
   * number or a list. Returns undefined if nothing was substituted.
   */
  private parseSubstituted(inList: boolean): Json | undefined {
    if (!isScalar(this.node) || !this.isPlain || !this.exists) return undefined;
    const text = this.file.masks.unmaskText(this.node.source!, this.file.resolver.resolvePlaceholder);
    if (text === this.file.masks.unmaskText(this.node.source!)) return undefined;
    const document = parseDocument(inList ? `[${text}]` : text, YAML_PARSE_OPTIONS);
    return document.errors.length > 0 || text.includes("*") ? text : JSON.parse(JSON.stringify(document));
  }

  toJsonValue(): Json {
    const { node } = this;
    if (isSeq(node)) return this.getItems().map((item) => item.toJsonValue());
    if (isMap(node)) return Object.fromEntries([...this.getEntries()].map(([key, item]) => [key, item.toJsonValue()]));
    if (!isScalar(node) || !this.exists) return null;
    if (!this.isPlain) return this.getText()!;
    const substitutedValue = this.parseSubstituted(false);
    if (substitutedValue !== undefined) return substitutedValue;
    const value = parsePlainScalar(this.getText()!);
    return typeof value === "bigint" ? Number(value) : value;
  }
}
