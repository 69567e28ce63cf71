import { formatExcerpt } from "../text/lines";
import type { Call } from "./call-site";
import { createListValue } from "./collections";
import { addOpaqueEntry } from "./config-calls";
import type { Interpreter } from "./interpreter";
import { evaluateLibraryCall, findDefaultArgument, findLookupKey } from "./library";
import { executeForEach } from "./loops";
import type { AbstractValue, Instance, JavaClass, Scope } from "./model";
import { evaluateReflectiveCall } from "./reflective-calls";
import { isDiagnosticCall } from "./statement-effects";
import { interpretStormCall } from "./storm-calls";
import {
  ERROR_NODE_TYPE,
  findChild,
  findReceiver,
  getMethodName,
  getNodeText,
  getSimpleName,
  getTypeName,
  iterateDescendants,
  type SyntaxNode,
} from "./syntax";
import {
  createConstant,
  createInstance,
  createOpaqueValue,
  formatAbstractValue,
  getInstance,
  getNumberValue,
  isGuess,
  isKnown,
} from "./values";

/** An unresolved method is assumed to return its receiver unless its name matches this pattern. */
const NON_FLUENT_METHOD =
  /^(?:get|is|has|to(?:String|Array|List|Map|Builder|\w*Case)|build|create|make|new|size|load|read|parse|contains|equals|opt|find)/;
/** Matches a method that parses its argument, so that the user gives both under one name. */
const CONVERSION_METHOD = /^(?:Integer|Long|Double|Boolean)\.(?:parse\w+|valueOf)$/;
/** Matches a class name, but not a constant or a class of `java.lang`, whose results are plain values. */
const FACTORY_CLASS_NAME =
  /^(?!(?:System|String|Integer|Long|Double|Float|Boolean|Math|Runtime)$)(?:\w+\.)*[A-Z]\w*[a-z]\w*$/;

export function evaluateArguments(interpreter: Interpreter, node: SyntaxNode, scope: Scope): AbstractValue[] {
  const argumentList = findChild(node, "ArgumentList");
  const { maskedCode } = node.file.sanitized;
  // An error node after a comma or the opening parenthesis is an omitted argument. Other error nodes are ignored.
  const isArgument = (child: SyntaxNode, index: number) =>
    child.type !== ERROR_NODE_TYPE ||
    /[,(]/.test(maskedCode.slice(argumentList!.children[index - 1]?.to ?? argumentList!.from, child.from));
  return argumentList?.children.filter(isArgument).map((arg) => interpreter.evaluateWithCode(arg, scope)) ?? [];
}

export function evaluateObjectCreation(interpreter: Interpreter, node: SyntaxNode, scope: Scope): AbstractValue {
  const { program, drafts, recorder } = interpreter;
  const typeName = getTypeName(node) ?? "";
  const simpleName = getSimpleName(typeName);
  const args = evaluateArguments(interpreter, node, scope);
  if (simpleName === "TopologyBuilder") return { kind: "builder", draft: { current: drafts.createDraft(node) } };
  if (/^(?:Integer|Long)$/.test(simpleName) && getNumberValue(args[0]) !== undefined) return args[0]!;
  if (simpleName === "Fields") return { ...createListValue(args), isFields: true };
  if (/^(?:Array|Linked)List$/.test(simpleName))
    return createListValue(args.filter((arg) => getNumberValue(arg) === undefined));
  const body = findChild(node, "ClassBody");
  const declaredClass = program.findClass(typeName, scope.type);
  const type = body ? program.getAnonymousClass(body, typeName, scope.type) : declaredClass;
  const instance = createInstance(
    program.resolveQualifiedName(typeName, node.file, scope.type),
    args,
    type,
    body && scope,
  );
  instance.isPackageUnknown = program.isPackageUnknown(instance.className, node.file);
  if (declaredClass?.recordComponents.length === args.length)
    for (const [index, name] of declaredClass.recordComponents.entries()) instance.fields.set(name, args[index]!);
  if (/Map$/.test(simpleName) && args[0] && getNumberValue(args[0]) === undefined) {
    if (args[0].kind === "object") instance.entries = new Map(args[0].instance.entries);
    else addOpaqueEntry(instance.entries, node, `new ${simpleName}(…)`);
  }
  interpreter.invokeConstructor(instance, declaredClass, args);
  return { kind: "object", instance, java: recorder.formatExpression(node, scope) };
}

/** Adds an assignment such as `config.scheme = value` to the description of the instance that it modifies. */
export function recordFieldAssignment(
  interpreter: Interpreter,
  target: SyntaxNode,
  value: AbstractValue,
  scope: Scope,
): void {
  const [owner, field] = target.children;
  if (target.type !== "FieldAccess" || owner?.type !== "Identifier") return;
  const instance = getInstance(interpreter.evaluateExpression(owner, scope));
  if (instance && interpreter.runtimeCondition) addOpaqueEntry(instance.entries, target, getNodeText(target));
  instance?.properties.push({ name: getNodeText(field), value });
}

/** Interprets `forEach` or `ifPresent` with a lambda as a loop. Returns false for any other call. */
function interpretForEach(interpreter: Interpreter, node: SyntaxNode, receiver: AbstractValue, scope: Scope): boolean {
  const [lambda] = findChild(node, "ArgumentList")?.children ?? [];
  if (!/^(?:forEach|ifPresent$)/.test(getMethodName(node)) || lambda?.type !== "LambdaExpression") return false;
  const names = [...iterateDescendants(lambda.children[0]!)]
    .filter(({ type }) => type === "Definition")
    .map(getNodeText);
  const collection = {
    ...receiver,
    valueName: receiver.valueName ?? (isGuess(receiver) ? getNodeText(findReceiver(node)) : undefined),
  };
  executeForEach(interpreter, { node, body: lambda.children.at(-1)!, names, collection, isText: true }, scope);
  return true;
}

function findCandidateTypes(interpreter: Interpreter, { node, receiver, scope }: Call): JavaClass[] {
  const { program } = interpreter;
  if (!receiver) return interpreter.getVisibleClasses(scope);
  if (findReceiver(node)?.type === "super") return program.getTypeHierarchy(scope.type).slice(1);
  if (receiver.kind === "unknown" && receiver.typeName)
    return program.getTypeHierarchy(program.findClass(receiver.typeName));
  return program.getTypeHierarchy(receiver.kind === "class" ? receiver.type : getInstance(receiver)?.type);
}

/** Evaluates a method that the compiler generates: a record's accessor, or an enum's `name` or `values`. */
function evaluateImplicitMethod(interpreter: Interpreter, { name, receiver }: Call, instance: Instance | undefined) {
  if (instance?.type?.recordComponents.includes(name)) return instance.fields.get(name);
  if (instance?.enumName && /^(?:name|toString)$/.test(name)) return createConstant(instance.enumName);
  if (name === "getClass" && instance) return { kind: "class", name: instance.className, type: instance.type } as const;
  const type = receiver?.kind === "class" && name === "values" ? receiver.type : undefined;
  const getConstant = (key: string) => interpreter.resolveFieldStorage(key, [type!], undefined)!.get(key)!;
  return type && createListValue([...type.constants.keys()].map(getConstant));
}

/** Adds `call` to the description of each instance that it configures. Export to Flux repeats it or refuses. */
function recordConfiguration(interpreter: Interpreter, call: Call, isFluent: boolean, isResolved: boolean): void {
  const { node, name, receiver, args, scope } = call;
  const isStatement = scope.discardedExpression === node;
  const instance = getInstance(receiver);
  const markOpaque = (target: Instance | undefined) =>
    target && addOpaqueEntry(target.entries, node, `${formatExcerpt(name)}(…)`);
  if (!isResolved && (!receiver || instance === scope.self)) scope.self?.inheritedCalls.push({ name, args });
  if (instance && instance !== scope.self && (isFluent || isStatement)) {
    instance.calls.push({ name, args });
    // A config entry records its condition itself.
    if (interpreter.runtimeCondition && (!isResolved || instance.type)) markOpaque(instance);
  } else if (
    isStatement &&
    !isResolved &&
    !isDiagnosticCall(node) &&
    (!receiver || receiver.kind === "unknown" || receiver.kind === "class")
  ) {
    if (receiver?.kind === "unknown") markOpaque(receiver.owner);
    if (!name.startsWith("submit") && !args.some((arg) => interpreter.wiring.isWiringValue(arg)))
      for (const arg of args) markOpaque(getInstance(arg));
  }
}

/** Returns the value of a call that could not be evaluated: a given value, a default in the source, or unknown. */
function evaluateUnresolvedCall(interpreter: Interpreter, { node, name, receiver, args, scope }: Call): AbstractValue {
  const valueName = findLookupKey(name, args);
  const givenValue =
    valueName && interpreter.givenValues.findValue(valueName, /^get(?:Property|String|env)$/.test(name));
  if (givenValue) return givenValue;
  const text = formatAbstractValue(createOpaqueValue(node));
  const fallback = findDefaultArgument(name, args);
  if (fallback) return { ...fallback, assumption: text, valueName };
  const isStatic =
    receiver?.kind === "class" || (receiver?.kind === "unknown" && FACTORY_CLASS_NAME.test(receiver.text));
  if (!isStatic)
    return {
      kind: "unknown",
      text,
      valueName,
      owner: receiver?.kind === "unknown" ? (receiver.owner ?? receiver.instance) : getInstance(receiver),
    };
  const className = interpreter.program.resolveQualifiedName(getNodeText(findReceiver(node)), node.file, scope.type);
  const isPackageUnknown = interpreter.program.isPackageUnknown(className, node.file);
  return {
    kind: "unknown",
    text,
    valueName,
    instance: { ...createInstance(className, args), factory: name, isPackageUnknown },
  };
}

export function evaluateCall(interpreter: Interpreter, node: SyntaxNode, scope: Scope): AbstractValue {
  const name = getMethodName(node);
  const target = findReceiver(node);
  const receiver = target && interpreter.evaluateExpression(target, scope);
  if (receiver && interpretForEach(interpreter, node, receiver, scope)) return createConstant(null);
  const call = {
    node,
    name,
    receiver,
    args: evaluateArguments(interpreter, node, scope),
    scope,
    isInLoop: interpreter.loopDepth > 0,
  };
  const reflectiveResult = evaluateReflectiveCall(interpreter, call);
  if (reflectiveResult) return reflectiveResult;
  const instance = receiver ? (receiver.kind === "object" ? receiver.instance : undefined) : scope.self;
  const method = interpreter.resolveMethod(findCandidateTypes(interpreter, call), name, call.args);
  const result = method
    ? interpreter.invokeMethod(method, call.args, instance)
    : (interpretStormCall(interpreter, call) ??
      evaluateImplicitMethod(interpreter, call, instance) ??
      evaluateLibraryCall(receiver, name, call.args));
  if (receiver?.kind === "list" && /^(?:add|remove|clear|retain)/.test(name))
    receiver.assumption ??= name.startsWith("add") ? interpreter.runtimeCondition : formatExcerpt(getNodeText(node));
  const isFluent = method
    ? result?.kind === "object" && result.instance === instance
    : !result && !NON_FLUENT_METHOD.test(name) && (receiver?.kind === "object" || /^(?:with|set|add)/.test(name));
  recordConfiguration(interpreter, call, isFluent, Boolean(method ?? result));
  if (receiver && getInstance(receiver) && isFluent) return { ...receiver, valueName: undefined };
  const value =
    result && (isKnown(result) || getInstance(result) || !method) ? result : evaluateUnresolvedCall(interpreter, call);
  const isConversion = call.args.length === 1 && CONVERSION_METHOD.test(`${getNodeText(target)}.${name}`);
  return isConversion
    ? { ...value, valueName: call.args[0]!.valueName, isGiven: call.args[0]!.isGiven ?? false }
    : value;
}
