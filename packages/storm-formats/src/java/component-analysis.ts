import { DEFAULT_STREAM } from "@tuplescope/components";
import { isReliableSpoutClass, parseWindow, type ValueReader } from "../parsed-topology/class-traits";
import { isKafkaSpoutClass, parseKafkaSpout } from "../parsed-topology/kafka-spout";
import type { ParsedComponent, ParsedStream } from "../parsed-topology/model";
import { NODE_CLASSES } from "../parsed-topology/storm-names";
import { claimConfig } from "./config-calls";
import type { Interpreter } from "./interpreter";
import type { AbstractValue, ComponentDeclaration, Instance, JavaClass } from "./model";
import { findChild, getMethodName, getNodeText, getSimpleName, iterateDescendants, type SyntaxNode } from "./syntax";
import { formatAbstractValue, getInstance, getStringValue, toJsonValue } from "./values";

/** Storm's base classes whose `declareOutputFields` declares nothing. */
const NO_OUTPUT_BASE_CLASS = /^(?:Base(?:Stateful)?WindowedBolt|BaseStatefulBolt)$/;
const STATEFUL_BOLT_TYPE = /^(?:I|Base)Stateful(?:Windowed)?Bolt$/;

const WINDOW_READER: ValueReader<AbstractValue> = {
  readText: formatAbstractValue,
  readConstruction(value) {
    const { className = "", factory, args = [] } = getInstance(value) ?? {};
    const readArgument = (arg: AbstractValue) => (arg.kind === "unknown" ? getSimpleName(arg.text) : toJsonValue(arg));
    return { className, factory, args: args.map(readArgument) };
  },
};

/** Returns true if the call `emit([stream,] tuple[, messageId])` has a message id. */
function hasMessageId(emit: SyntaxNode): boolean {
  const args = (findChild(emit, "ArgumentList")?.children ?? []).slice(getMethodName(emit) === "emitDirect" ? 1 : 0);
  const [first, last] = [getNodeText(args[0]), getNodeText(args.at(-1))];
  const startsWithStream =
    /^"|^[\w.]*stream\w*$|^(?:\w+\.)*[A-Z_]+$/.test(first) || /Stream\w*$/.test(first) || /^new Values\b/.test(last);
  return last !== "null" && args.length === (startsWithStream ? 3 : 2);
}

/** Reads a spout's reliability from its calls to `emit`, or else from the name of its class or of a superclass. */
function findReliability(classNames: string[], typeHierarchy: JavaClass[]): ParsedComponent["reliability"] {
  if (classNames.some(isReliableSpoutClass)) return { tracksTuples: true, replays: true };
  const methods = typeHierarchy.flatMap((type) => type.methods);
  const emits = methods.flatMap(({ body }) => [
    ...iterateDescendants(body).filter(
      (node) => node.type === "MethodInvocation" && /^emit(?:Direct)?$/.test(getMethodName(node)),
    ),
  ]);
  if (emits.length === 0) return undefined;
  const tracksTuples = emits.some(hasMessageId);
  const retries = methods.some(
    ({ name, body }) => name === "fail" && /\.(?:emit|add|offer|push)\w*\(/.test(getNodeText(body)),
  );
  return { tracksTuples, replays: tracksTuples && retries };
}

export function getDeclaredStreams(interpreter: Interpreter, instance: Instance): ParsedStream[] | undefined {
  const typeHierarchy = interpreter.program.getTypeHierarchy(instance.type);
  const outputDeclarer = { kind: "outputDeclarer" as const, streams: [], isIncomplete: false };
  const method = interpreter.resolveMethod(typeHierarchy, "declareOutputFields", [outputDeclarer]);
  if (!method) return typeHierarchy[0]?.supertypes.some((name) => NO_OUTPUT_BASE_CLASS.test(name)) ? [] : undefined;
  interpreter.invokeMethod(method, [outputDeclarer], instance);
  // If the declarer was passed to an unresolved method, the streams are inferred from the subscriptions.
  return outputDeclarer.streams.length === 0 && outputDeclarer.isIncomplete ? undefined : outputDeclarer.streams;
}

type ComponentAnalysis = Pick<
  ParsedComponent,
  "streams" | "imported" | "node" | "window" | "isWindowedClass" | "reliability" | "kafka"
> &
  Pick<ComponentDeclaration, "config" | "isStateful">;

/** Returns the streams, config and traits of `object`, the argument of `setSpout` or `setBolt`. */
export function analyzeComponent(
  interpreter: Interpreter,
  kind: "spout" | "bolt",
  object: AbstractValue,
  fields: string[],
): ComponentAnalysis {
  const baseAnalysis = { imported: {}, config: new Map(), isStateful: false };
  if (object.kind === "unknown" && object.isLambda) {
    const outputFields = kind === "spout" ? ["lambda"] : fields;
    const streams = outputFields.length > 0 ? [{ name: DEFAULT_STREAM, fields: outputFields }] : [];
    return { ...baseAnalysis, imported: fields.length > 0 ? { fields } : {}, streams };
  }
  const { inheritedCalls = [], calls = [] } = getInstance(object) ?? {};
  const window = kind === "bolt" ? parseWindow([...inheritedCalls, ...calls], WINDOW_READER) : undefined;
  if (object.kind !== "object") return { ...baseAnalysis, window };

  const { instance } = object;
  const type = getStringValue(instance.args[0]);
  if (type && [NODE_CLASSES[kind], getSimpleName(NODE_CLASSES[kind])].includes(instance.className)) {
    const settingsChunks = instance.calls
      .filter(({ name }) => name === "settings")
      .map(({ args }) => formatAbstractValue(args[0]));
    return { ...baseAnalysis, imported: undefined, node: { type, settings: settingsChunks.join("") } };
  }
  const typeHierarchy = interpreter.program.getTypeHierarchy(instance.type);
  const classNames = [instance.className, ...typeHierarchy.flatMap(({ supertypes }) => supertypes)];
  const configMethod = interpreter.resolveMethod(typeHierarchy, "getComponentConfiguration", []);
  return {
    ...baseAnalysis,
    window,
    isWindowedClass: typeHierarchy.some(({ supertypes }) => supertypes.some((name) => name.endsWith("WindowedBolt"))),
    reliability: kind === "spout" ? findReliability(classNames, typeHierarchy) : undefined,
    // `describeComponent` reads the settings, once no statement can modify the instance.
    kafka: kind === "spout" && classNames.some(isKafkaSpoutClass) ? parseKafkaSpout("") : undefined,
    streams: getDeclaredStreams(interpreter, instance),
    config: claimConfig(interpreter, configMethod && interpreter.invokeMethod(configMethod, [], instance)),
    isStateful: typeHierarchy.some(({ supertypes }) => supertypes.some((name) => STATEFUL_BOLT_TYPE.test(name))),
  };
}
