import type { Message } from "@tuplescope/core";
import { createNote, type SourceLocation } from "../notes";
import { topologyMessages } from "../parsed-topology/messages";
import type { ImportedSettings } from "../parsed-topology/model";
import type { SettingName } from "../parsed-topology/settings";
import { formatJavaLiteral } from "../text/java";
import { formatExcerpt } from "../text/lines";
import { javaMessages } from "./messages";
import type { AbstractValue, Scope, TopologyDraft } from "./model";
import { describePlainValue } from "./stored-values";
import { findChild, getNodeLocation, type SyntaxNode } from "./syntax";
import { formatAbstractValue, getNumberValue, getStringValue, isGuess } from "./values";

export interface Call {
  node: SyntaxNode;
  name: string;
  receiver: AbstractValue | undefined;
  args: AbstractValue[];
  scope: Scope;
  /** True inside an unrolled loop, where the expression for a known name is of no use. */
  isInLoop: boolean;
}

/** What a name argument identifies. `component` is the source of a subscription, whose kind is not known yet. */
type NameRole = "spout" | "bolt" | "component" | "stream" | "field" | "fieldList";

/** Returns the parameters of a note about a `value` that may differ at run time, or undefined if it cannot. */
export function describeAssumption(value: AbstractValue): { expression: string; value: string } | undefined {
  if (!value.assumption) return undefined;
  return { expression: formatExcerpt(value.assumption), value: formatExcerpt(formatAbstractValue(value)) };
}

/** Resolves a call's arguments to names and counts, and adds a note for each value that is assumed or unknown. */
export class CallSite {
  readonly location: SourceLocation;

  constructor(
    private readonly call: Call,
    private readonly draft: TopologyDraft,
  ) {
    this.location = getNodeLocation(findChild(call.node, "MethodName") ?? call.node);
  }

  addNote(message: Message): void {
    this.draft.notes.push(createNote(this.location, message));
  }

  resolveName(value: AbstractValue | undefined, role: NameRole): string {
    const name = formatAbstractValue(value).slice(0, 200) || "…";
    if (value?.kind === "constant") {
      const assumption = describeAssumption(value);
      if (assumption) this.addNote(javaMessages.assumedName({ role, ...assumption }));
    } else if (!this.draft.symbols.has(name)) {
      this.draft.symbols.add(name);
      this.addNote(javaMessages.unknownName({ role, symbol: formatExcerpt(name) }));
    }
    // A subscription's local variable, such as `previousId`, is no name for the component that it happens to hold.
    const isIncidental = role === "component" && value && !isGuess(value) && /^\p{Ll}\w*$/u.test(value.java ?? "");
    if (!isIncidental) this.recordExpression(value, role === "spout" || role === "bolt" ? "component" : role, name);
    return name;
  }

  /** Stores the expression that the source writes for `name`, unless it is a literal. */
  recordExpression(
    value: AbstractValue | undefined,
    role: TopologyDraft["expressions"][number]["role"],
    name: string,
  ): void {
    if (!value?.java || value.java === formatJavaLiteral(name) || (this.call.isInLoop && !isGuess(value))) return;
    if (value.valueName && role !== "topology") this.draft.placeholders.add(value.valueName);
    this.draft.expressions.push({
      role,
      name,
      java: value.java,
      ...(isGuess(value) && { unresolved: value.valueName ?? name }),
    });
  }

  /** Describes how the source writes the count `value`. Returns undefined if the design's count says it all. */
  describeCount(value: AbstractValue | undefined): ImportedSettings["tasks"] {
    if (!value?.java || (!isGuess(value) && (this.call.isInLoop || value.java === formatAbstractValue(value))))
      return undefined;
    if (value.valueName) this.draft.placeholders.add(value.valueName);
    return { java: value.java, value: describePlainValue(value) };
  }

  resolveCount(value: AbstractValue | undefined, settingName: SettingName): number | undefined {
    if (!value || (value.kind === "constant" && value.value === null)) return undefined;
    const [count, assumption] = [getNumberValue(value), describeAssumption(value)];
    if (count === undefined)
      this.addNote(
        topologyMessages.unknownSetting({ ...settingName, value: formatExcerpt(formatAbstractValue(value)) }),
      );
    else if (assumption) this.addNote(topologyMessages.assumedSetting({ ...settingName, ...assumption }));
    return count;
  }

  resolveFields(value: AbstractValue | undefined): string[] {
    if (value?.isGiven && getStringValue(value)) return getStringValue(value)!.split(/\s*,\s*/);
    if (value?.kind !== "list") return [this.resolveName(value, "fieldList")];
    return value.items.map((item) => this.resolveName(item, "field"));
  }
}
