import type { Message } from "@tuplescope/core";
import { createNote, type ImportNote } from "../notes";
import type { AbstractValue, MapEntries, TopologyDraft } from "./model";

import { findChild, getNodeLocation, iterateDescendants, type SyntaxNode } from "./syntax";

/** The topology drafts, configs and notes that the interpreter has collected. */
export class DraftRegistry {
  readonly topologies: TopologyDraft[] = [];
  /** The `MethodName` nodes of the builder calls that were interpreted or intentionally skipped. */
  readonly handledCalls = new Set<SyntaxNode>();
  /** Maps each Config not yet passed to a topology or component to the latest draft at its first assignment. */
  readonly unclaimedConfigs = new Map<MapEntries, TopologyDraft | undefined>();
  /** Config entries of unresolved receivers, by the receiver's source text. */
  readonly configsByName = new Map<string, MapEntries>();
  /** The variable that holds each config in exported code. */
  readonly configVariables = new Map<MapEntries, string>();
  /** Notes from entry points that modified no draft. */
  readonly generalNotes: ImportNote[] = [];
  /** The draft for a builder whose instantiation is not in the source. */
  implicitDraft: TopologyDraft | undefined;
  private readonly skippedStatements = new Set<SyntaxNode>();
  private modifiedDrafts = new Set<TopologyDraft>();
  private pendingNotes: ImportNote[] = [];
  private pendingPlaceholders: string[] = [];
  private readonly pendingConditions: TopologyDraft["wiringConditions"] = new Map();
  private entryPointStart = 0;

  /** @param statements The setup statements that have been recorded so far. */
  constructor(private readonly statements: readonly unknown[]) {}

  createDraft(startNode: SyntaxNode, baseDraft?: TopologyDraft): TopologyDraft {
    const draft = {
      symbols: new Set(baseDraft?.symbols),
      startNode,
      name: undefined,
      declarations: new Map(baseDraft?.declarations),
      baseDraft,
      submittedConfig: undefined,
      submittedConfigCode: undefined,
      statementRange: { start: this.entryPointStart, end: undefined },
      workerHooks: [...(baseDraft?.workerHooks ?? [])],
      expressions: [...(baseDraft?.expressions ?? [])],
      placeholders: new Set(baseDraft?.placeholders),
      wiringConditions: new Map(baseDraft?.wiringConditions),
      notes: [],
    };
    this.topologies.push(draft);
    return this.markModified(draft);
  }

  markModified(draft: TopologyDraft): TopologyDraft {
    this.modifiedDrafts.add(draft);
    return draft;
  }

  /** Queues a note for every draft that the current entry point modifies. */
  queueNote(node: SyntaxNode, message: Message): void {
    this.pendingNotes.push(createNote(getNodeLocation(node), message));
  }

  /** Offers the name of `value`, which decides a branch or a loop, for every draft that the entry point modifies. */
  queuePlaceholder({ valueName }: AbstractValue): void {
    if (valueName) this.pendingPlaceholders.push(valueName);
  }

  /** Records that the wiring assumes `value` for `name`, in every draft that the entry point modifies. */
  queueWiringCondition(name: string, value: string | undefined): void {
    this.pendingConditions.set(name, value);
  }

  endEntryPoint(): void {
    for (const { wiringConditions } of this.modifiedDrafts)
      for (const [name, value] of this.pendingConditions) wiringConditions.set(name, value);
    this.pendingConditions.clear();
    for (const { placeholders } of this.modifiedDrafts)
      for (const name of this.pendingPlaceholders) placeholders.add(name);
    this.pendingPlaceholders = [];
    this.entryPointStart = this.statements.length;
    const noteLists =
      this.modifiedDrafts.size > 0 ? [...this.modifiedDrafts].map(({ notes }) => notes) : [this.generalNotes];
    for (const noteList of noteLists) for (const note of this.pendingNotes) noteList.push(note);
    this.modifiedDrafts = new Set();
    this.pendingNotes = [];
  }

  markSkipped(statements: SyntaxNode[]): void {
    for (const statement of statements) {
      if (this.skippedStatements.has(statement)) continue;
      this.skippedStatements.add(statement);
      for (const node of iterateDescendants(statement)) if (node.type === "MethodInvocation") this.markHandled(node);
    }
  }

  markHandled(call: SyntaxNode): void {
    this.handledCalls.add(findChild(call, "MethodName") ?? call);
  }
}
