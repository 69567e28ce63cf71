import { DEFAULT_STREAM, GROUPINGS } from "@tuplescope/components";
import { applyPatch } from "@tuplescope/topology";
import { findGrouping } from "../parsed-topology/grouping-spellings";
import type { ParsedEdge, ParsedGrouping } from "../parsed-topology/model";
import { READ_KEYS } from "../parsed-topology/settings";
import { NODE_GROUPING_CLASS } from "../parsed-topology/storm-names";
import { type Call, CallSite } from "./call-site";
import { claimConfig, SETTER_KEYS } from "./config-calls";
import type { Interpreter } from "./interpreter";
import { javaMessages } from "./messages";
import type { AbstractValue, ComponentDeclaration } from "./model";
import { describeObject, describePlainValue } from "./stored-values";
import { getSimpleName } from "./syntax";
import { createConstant, formatAbstractValue, getStringValue } from "./values";

/** Creates an edge from the arguments `(componentId[, streamId])`. */
function createUnkeyedEdge(
  callSite: CallSite,
  to: string,
  grouping: ParsedGrouping,
  [source, stream]: AbstractValue[],
): ParsedEdge {
  return {
    ...callSite.location,
    from: callSite.resolveName(source, "component"),
    to,
    stream: stream ? callSite.resolveName(stream, "stream") : DEFAULT_STREAM,
    grouping,
  };
}

function createEdge(callSite: CallSite, to: string, grouping: ParsedGrouping, args: AbstractValue[]): ParsedEdge {
  if (grouping !== "custom" && !GROUPINGS[grouping].keyed) return createUnkeyedEdge(callSite, to, grouping, args);
  // The last argument is the key's fields, or the custom grouping.
  const lastArgument = args.length > 1 ? args.at(-1) : undefined;
  const edge = createUnkeyedEdge(callSite, to, grouping, lastArgument ? args.slice(0, -1) : args);
  if (grouping !== "custom") return { ...edge, fields: callSite.resolveFields(lastArgument) };
  // A PartialKeyGrouping declared in the source files is a user class, not Storm's.
  const groupingInstance =
    lastArgument?.kind === "object" && !lastArgument.instance.type ? lastArgument.instance : undefined;
  if (
    groupingInstance &&
    getSimpleName(groupingInstance.className) === "PartialKeyGrouping" &&
    groupingInstance.args.length < 2
  ) {
    return {
      ...edge,
      grouping: "partialKey",
      fields: groupingInstance.args[0] && callSite.resolveFields(groupingInstance.args[0]),
    };
  }
  if (groupingInstance && getSimpleName(groupingInstance.className) === getSimpleName(NODE_GROUPING_CLASS)) {
    const chunks = groupingInstance.calls.filter(({ name }) => name === "code").map(({ args }) => args[0]);
    return { ...edge, grouping: "script", code: chunks.map(formatAbstractValue).join("") };
  }
  return { ...edge, imported: lastArgument && describeObject(lastArgument) };
}

/** Interprets a declarer call that adds no edge: applies its config, and stores its source text for export. */
function interpretNonGroupingCall(
  interpreter: Interpreter,
  { name, args }: Call,
  callSite: CallSite,
  { component, config }: ComponentDeclaration,
) {
  const key = name === "addConfiguration" ? getStringValue(args[0]) : SETTER_KEYS.get(name);
  const value = args.at(-1);
  if (key && value && READ_KEYS.has(key)) config.set(key, { ...callSite.location, value });
  if (name === "addConfigurations") for (const entry of claimConfig(interpreter, args[0])) config.set(...entry);
  const { imported } = component;
  if (!imported) return;
  const [storedName, storedArguments] =
    key && value ? ["addConfiguration", [createConstant(key), value]] : [name, args];
  imported.calls = [
    ...(imported.calls ?? []),
    `${name}(${args.map((arg) => arg.java ?? formatAbstractValue(arg)).join(", ")})`,
  ];
  imported.callValues = [
    ...(imported.callValues ?? []),
    { name: storedName, args: storedArguments.map(describePlainValue) },
  ];
}

/** Interprets a call on the declarer returned by `setSpout` or `setBolt`. */
export function interpretDeclarerCall(interpreter: Interpreter, call: Call, declaration: ComponentDeclaration): void {
  const { name, args } = call;
  const { component, inputs } = declaration;
  const callSite = new CallSite(call, interpreter.drafts.markModified(declaration.draft));
  const grouping = findGrouping(({ java }) => java === name);
  const inputCount = inputs.length;
  if (grouping) {
    inputs.push(createEdge(callSite, component.id, grouping, args));
  } else if (/.Grouping$/.test(name)) {
    callSite.addNote(javaMessages.unknownGroupingMethod({ method: name }));
    const nameArguments = args.filter(({ kind }) => kind === "constant" || kind === "unknown");
    inputs.push(createUnkeyedEdge(callSite, component.id, "custom", nameArguments));
  } else if (name === "grouping") {
    callSite.addNote(javaMessages.unreadableGrouping({ id: component.id }));
  } else if (name === "setNumTasks") {
    component.tasks = callSite.resolveCount(args[0], { setting: "tasks", name: component.id });
    const literal = component.tasks === undefined ? undefined : { java: `${component.tasks}`, value: component.tasks };
    declaration.counts = applyPatch(declaration.counts, { tasks: callSite.describeCount(args[0]) ?? literal });
  } else {
    interpretNonGroupingCall(interpreter, call, callSite, declaration);
  }
  declaration.calls.push({ ...call, edge: inputs[inputCount] });
}
