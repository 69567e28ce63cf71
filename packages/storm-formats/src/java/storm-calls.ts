import { DEFAULT_STREAM } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import { applyPatch, LIMITS } from "@tuplescope/topology";
import { topologyMessages } from "../parsed-topology/messages";
import type { ParsedStream } from "../parsed-topology/model";
import { DEFAULT_TOPOLOGY_NAME } from "../parsed-topology/to-design";
import { type Call, CallSite } from "./call-site";
import { analyzeComponent } from "./component-analysis";
import { addOpaqueEntry, claimConfig, interpretConfigCall, isConfig } from "./config-calls";
import { interpretDeclarerCall } from "./declarer-calls";
import type { Interpreter } from "./interpreter";
import { javaMessages } from "./messages";
import type { AbstractValue, TopologyDraft } from "./model";
import { describeObject } from "./stored-values";
import { ERROR_NODE_TYPE, findChild, getSimpleName } from "./syntax";
import { createConstant, formatAbstractValue, getInstance, getStringValue } from "./values";

const MAX_TOPOLOGIES = 200;

/**
 * Returns the draft to which the component `id` is added. Storm rejects duplicate ids, so a duplicate is treated as a
 * tutorial's next version: a spout starts an empty draft, and a bolt replaces the previous bolt in a copy of the draft.
 */
function selectDraft(
  { drafts }: Interpreter,
  { node, receiver }: Call,
  id: string,
  kind: "spout" | "bolt",
): TopologyDraft {
  const latestDraft = drafts.topologies.at(-1);
  const implicitDraft =
    kind === "bolt" && latestDraft?.declarations.has(id)
      ? latestDraft
      : drafts.implicitDraft === latestDraft
        ? latestDraft
        : undefined;
  let draft = receiver?.kind === "builder" ? receiver.draft.current : (implicitDraft ?? drafts.createDraft(node));
  const previousDeclaration = draft.declarations.get(id);
  if (previousDeclaration?.draft === draft) draft = drafts.createDraft(node, kind === "bolt" ? draft : undefined);
  if (drafts.topologies.length > MAX_TOPOLOGIES)
    throw new InputError(javaMessages.tooManyTopologies({ max: MAX_TOPOLOGIES }));
  if (draft.declarations.size > LIMITS.components)
    throw new InputError(topologyMessages.tooManyComponents({ max: LIMITS.components }));
  if (receiver?.kind === "builder") receiver.draft.current = draft;
  else drafts.implicitDraft = draft;
  return drafts.markModified(draft);
}

function declareComponent(interpreter: Interpreter, call: Call, kind: "spout" | "bolt"): AbstractValue {
  const [idArgument, object, ...rest] = call.args as [AbstractValue, AbstractValue, ...AbstractValue[]];
  const draft = selectDraft(interpreter, call, formatAbstractValue(idArgument), kind);
  const callSite = new CallSite(call, draft);
  const id = callSite.resolveName(idArgument, kind);
  if (call.receiver?.kind === "object" && !call.receiver.instance.type && draft.declarations.size === 0) {
    callSite.addNote(javaMessages.unknownBuilder({ className: getSimpleName(call.receiver.instance.className) }));
  }
  const parallelismHint = getStringValue(rest[0]) === undefined ? rest.shift() : undefined;
  const executors = callSite.resolveCount(parallelismHint, { setting: "executors", name: id });
  const { config, isStateful, ...analysis } = analyzeComponent(
    interpreter,
    kind,
    object,
    rest.map(formatAbstractValue),
  );
  const windowCalls = getInstance(object)?.calls.filter(({ name }) => /^with\w*Window$/.test(name)) ?? [];
  for (const extent of windowCalls.flatMap(({ args }) => args)) {
    const { valueName } = getInstance(extent)?.args[0] ?? {};
    if (valueName) draft.placeholders.add(valueName);
  }
  const component = { ...callSite.location, id, kind, executors, ...analysis };
  const counts = applyPatch({}, { executors: callSite.describeCount(parallelismHint) });
  const declaration = {
    draft,
    component,
    calls: [call],
    inputs: [],
    config,
    classConfig: new Map(config),
    counts,
    isStateful,
    object,
  };
  draft.declarations.set(id, declaration);
  return { kind: "declarer", declaration };
}

function declareStream({ name, args }: Call, streams: ParsedStream[]): AbstractValue {
  const fields = args.at(-1);
  // An external constant is represented by its symbol, as in a grouping's fields.
  const isName = (item: AbstractValue) =>
    getStringValue(item) !== undefined || /^(?:\w+\.)*[A-Z][A-Z\d_]*$/.test(formatAbstractValue(item));
  streams.push({
    name: name === "declare" ? DEFAULT_STREAM : formatAbstractValue(args[0]),
    fields: fields?.kind === "list" && fields.items.every(isName) ? fields.items.map(formatAbstractValue) : undefined,
  });
  return createConstant(null);
}

/** Stores in `draft` the name and config from `submitTopology`, or from a call with similar arguments. */
function recordSubmission(interpreter: Interpreter, call: Call, draft: TopologyDraft): void {
  const { node, args } = call;
  const isStandard = call.name.startsWith("submitTopology") && args.length >= 3;
  const name = isStandard ? args[0] : args.find((arg) => getStringValue(arg) !== undefined);
  if (draft.name === undefined && !draft.expressions.some(({ role }) => role === "topology")) {
    draft.name = getStringValue(name);
    draft.nameValue = name;
    new CallSite(call, draft).recordExpression(name, "topology", draft.name ?? DEFAULT_TOPOLOGY_NAME);
  }
  for (const declaration of draft.declarations.values())
    declaration.submittedObject ??= describeObject(declaration.object);
  const candidates = args.map((value) => ({ value, entries: claimConfig(interpreter, value) }));
  const config = isStandard
    ? candidates[1]
    : candidates.find(({ value, entries }) => entries.size > 0 || isConfig(value));
  if (!config || draft.submittedConfig?.size) return;
  const { value, entries } = config;
  const [, loader] = (value.kind === "unknown" && /^([\w.]+)\(/.exec(value.valueName ?? "")) || [];
  if (loader) addOpaqueEntry(entries, node, `${loader}(…)`);
  draft.submittedConfig = entries;
  draft.submittedConfigCode = value.kind === "constant" ? undefined : value.java;
  draft.statementRange.end = interpreter.recorder.statements.length;
}

/** Interprets a call to Storm's API. Returns undefined for any other call. */
export function interpretStormCall(interpreter: Interpreter, call: Call): AbstractValue | undefined {
  const { node, name, receiver, args } = call;
  const { drafts } = interpreter;
  for (const arg of args) if (arg.kind === "outputDeclarer") arg.isIncomplete = true;
  if (receiver?.kind === "outputDeclarer" && name.startsWith("declare")) return declareStream(call, receiver.streams);
  if (receiver?.kind === "declarer" || ((name === "setSpout" || name === "setBolt") && args.length >= 2)) {
    drafts.markHandled(node);
    if (findChild(findChild(node, "ArgumentList"), ERROR_NODE_TYPE))
      drafts.queueNote(findChild(node, "MethodName")!, javaMessages.incompleteCall({ method: name }));
    if (receiver?.kind !== "declarer")
      return declareComponent(interpreter, call, name === "setSpout" ? "spout" : "bolt");
    interpretDeclarerCall(interpreter, call, receiver.declaration);
    return receiver;
  }
  if (name === "createTopology") {
    const draft = receiver?.kind === "builder" ? receiver.draft.current : drafts.implicitDraft;
    return draft && { kind: "topology", draft };
  }
  if (name === "addWorkerHook" && args[0]) {
    const draft = receiver?.kind === "builder" ? receiver.draft.current : drafts.implicitDraft;
    draft?.workerHooks.push(describeObject(args[0]));
    return createConstant(null);
  }
  for (const arg of args) {
    if (arg.kind === "topology") recordSubmission(interpreter, call, arg.draft);
    if (arg.kind !== "builder") continue;
    if (/submit|^run|launch|deploy/i.test(name)) {
      recordSubmission(interpreter, call, arg.draft.current);
      continue;
    }
    new CallSite(call, arg.draft.current).addNote(javaMessages.externalMethod({ method: name }));
  }
  return interpretConfigCall(interpreter, call);
}
