import { InputError } from "@tuplescope/core";
import { DraftRegistry } from "./drafts";
import type { GivenValues } from "./given-values";
import { javaMessages } from "./messages";
import { type AbstractValue, type Completion, type Instance, type JavaClass, type Method, Scope } from "./model";
import type { Program } from "./program";
import { RelevanceAnalyzer } from "./relevance";
import { SetupRecorder } from "./setup-recorder";
import { findChild, getDefinedName, getNodeText, getTypeName, hasModifier, type SyntaxNode } from "./syntax";
import { addAssumption, createInstance, createUnknown, isGuess, isKnown } from "./values";
import { WiringAnalyzer } from "./wiring";

/** Far above the step count of the largest topology, and low enough to terminate within seconds. */
const MAX_STEPS = 3_000_000;
const MAX_CALL_DEPTH = 16;
const INITIALIZER_NAME = /^(?:init|set[uU]p$|configure)/;

/** The rule for each type of syntax node. The rules call back into the interpreter, so they are passed to it. */
interface Semantics {
  evaluateExpression(interpreter: Interpreter, node: SyntaxNode, scope: Scope): AbstractValue;
  executeStatement(interpreter: Interpreter, node: SyntaxNode, scope: Scope): Completion;
  /** True if loops that do not build the topology are unrolled too. */
  unrollsAllLoops?: boolean;
}

/** An abstract interpreter that propagates known values through Java source. It is safe on untrusted input. */
export class Interpreter {
  readonly recorder: SetupRecorder = new SetupRecorder(this);
  readonly drafts = new DraftRegistry(this.recorder.statements);
  readonly wiring: WiringAnalyzer;
  /** The innermost condition around the current setup statement that is only decided at run time. */
  runtimeCondition: string | undefined;
  /** The number of unrolled loops around the current statement. */
  loopDepth = 0;
  readonly relevance: RelevanceAnalyzer;
  private readonly topLevelScope = new Scope();
  private readonly activeMethods = new Set<Method>();
  private readonly visitedMethods = new Set<Method>();
  private readonly instancesByClass = new Map<JavaClass, Instance>();
  private readonly executedInitializers = new Set<SyntaxNode>();
  private stepCount = 0;

  constructor(
    readonly program: Program,
    readonly givenValues: GivenValues,
    readonly semantics: Semantics,
  ) {
    this.wiring = new WiringAnalyzer(program);
    this.relevance = new RelevanceAnalyzer(program);
  }

  interpretProgram(): void {
    for (const entryPoint of this.relevance.findEntryPoints()) {
      if ("body" in entryPoint) this.invokeEntryPoint(entryPoint);
      else this.executeStatement(entryPoint, this.topLevelScope);
    }
    this.drafts.endEntryPoint();
    // Also interpret unvisited methods that create a TopologyBuilder, so that their topologies can be selected.
    for (const method of this.program.methods) {
      if (!this.visitedMethods.has(method) && /new\s+TopologyBuilder\b/.test(getNodeText(method.body)))
        this.invokeEntryPoint(method);
    }
  }

  private invokeEntryPoint(method: Method): void {
    this.drafts.endEntryPoint();
    this.interpretMethod(method, [], this.getReceiverInstance(method));
    this.drafts.endEntryPoint();
  }

  consumeSteps(cost = 1): void {
    this.stepCount += cost;
    if (this.stepCount > MAX_STEPS) throw new InputError(javaMessages.stepLimitExceeded({ max: MAX_STEPS }));
  }

  evaluateExpression(node: SyntaxNode | undefined, scope: Scope): AbstractValue {
    this.consumeSteps();
    if (!node) return createUnknown("…");
    const value = this.semantics.evaluateExpression(this, node, scope);
    const givenValue = !this.givenValues.isEmpty && isGuess(value) && this.givenValues.findValue(getNodeText(node));
    return givenValue || value;
  }

  /** Evaluates `node`, and attaches its code for export and, if the value is a guess, a name to give it under. */
  evaluateWithCode(node: SyntaxNode | undefined, scope: Scope): AbstractValue {
    // The code is formatted first, because evaluating it can assign variables.
    const code =
      node && !node.hasError && !this.wiring.containsWiring(node)
        ? this.recorder.formatExpression(node, scope)
        : undefined;
    const value = this.evaluateExpression(node, scope);
    if (code === undefined || value.kind === "outputDeclarer") return value;
    if (!isGuess(value)) return { ...value, java: code };
    // In a loop or a helper, the same source text can stand for several values, which the code tells apart.
    const isRepeatable = this.loopDepth > 0 || this.activeMethods.size > 1;
    const valueName = value.valueName ?? (isRepeatable ? code : getNodeText(node)).replace(/\s*\n\s*/g, " ");
    return { ...(this.givenValues.findValue(valueName) ?? value), java: code, valueName };
  }

  executeStatement(node: SyntaxNode | undefined, scope: Scope): Completion {
    this.consumeSteps();
    return node && this.recorder.recordStatement(node, scope, () => this.semantics.executeStatement(this, node, scope));
  }

  /** Returns the cached instance of `owner`, constructed and initialized as a framework would before the call. */
  private getReceiverInstance({ owner, name, node }: Method): Instance {
    if (!this.instancesByClass.has(owner)) {
      this.instancesByClass.set(owner, createInstance(owner.binaryName, [], owner));
      const isConstructor = (method: Method) => method.name === owner.name;
      const initializers = [
        owner.methods.find(isConstructor) ?? [],
        owner.methods.filter((method) => INITIALIZER_NAME.test(method.name)),
      ].flat();
      for (const method of name === owner.name || hasModifier(node, "static") ? [] : initializers) {
        if (!this.relevance.getRelevance(method.body)) this.invokeMethod(method, [], this.instancesByClass.get(owner));
      }
    }
    return this.instancesByClass.get(owner)!;
  }

  /** Resolves overloads by argument count, then by which parameters are strings. Excludes methods being invoked. */
  resolveMethod(types: JavaClass[], name: string, args: AbstractValue[]): Method | undefined {
    const isVariadic = ({ parameters }: Method) => parameters.at(-1)?.type === "SpreadParameter";
    const isApplicable = (method: Method) =>
      method.name === name &&
      !this.activeMethods.has(method) &&
      (isVariadic(method) ? args.length >= method.parameters.length - 1 : args.length === method.parameters.length);
    const matchesParameterType = (parameter: SyntaxNode, arg: AbstractValue | undefined) =>
      arg?.kind === "unknown" ||
      (getTypeName(parameter) === "String") === (arg?.kind === "constant" && typeof arg.value === "string");
    this.consumeSteps(types.reduce((total, { methods }) => total + methods.length, 0) >> 4);
    const candidates = types.flatMap(({ methods }) => methods.filter(isApplicable));
    return (
      candidates.find(({ parameters }) =>
        parameters.every((parameter, index) => matchesParameterType(parameter, args[index])),
      ) ?? candidates[0]
    );
  }

  invokeMethod(method: Method, args: AbstractValue[], self: Instance | undefined): AbstractValue | undefined {
    return this.recorder.runSuspended(
      () => this.interpretMethod(method, args, self),
      !this.wiring.isPartOfWiring(method),
    );
  }

  /** Returns the value of a parameter that has no argument, as in an entry point. */
  private createParameterValue(parameter: SyntaxNode): AbstractValue {
    const text = getDefinedName(parameter);
    const value = { kind: "unknown" as const, text, typeName: getTypeName(parameter) };
    if (this.recorder.isSuspended) return value;
    const isCommandLine = /String\s*(?:\[|\.\.\.|\w+\s*\[)/.test(getNodeText(parameter));
    return { ...value, java: isCommandLine ? "args" : this.recorder.formatter.names.reserveName(text) };
  }

  private interpretMethod(
    method: Method,
    args: AbstractValue[],
    self: Instance | undefined,
  ): AbstractValue | undefined {
    if (this.activeMethods.size >= MAX_CALL_DEPTH) return undefined;
    const scope = new Scope(self?.enclosingScope, method.owner, self);
    scope.isEntryPoint = this.activeMethods.size === 0;
    for (const [index, parameter] of method.parameters.entries()) {
      const items = args.slice(index);
      const needsVarargsArray =
        parameter.type === "SpreadParameter" &&
        args.length > 0 &&
        items[0]?.kind !== "list" &&
        items[0]?.kind !== "unknown";
      const argument: AbstractValue | undefined = needsVarargsArray
        ? { kind: "list", items, java: `{${items.map(({ java }) => java).join(", ")}}` }
        : items[0];
      this.recorder.bindVariable(
        scope,
        getDefinedName(parameter),
        argument ?? this.createParameterValue(parameter),
        parameter,
      );
    }
    this.activeMethods.add(method);
    this.visitedMethods.add(method);
    const completion = this.executeStatement(method.body, scope);
    this.activeMethods.delete(method);
    const returnValue = typeof completion === "object" ? completion : undefined;
    return isKnown(returnValue) ? returnValue : (scope.conditionalReturnValue ?? returnValue);
  }

  invokeConstructor(instance: Instance, type: JavaClass | undefined, args: AbstractValue[]): void {
    const method = type && this.resolveMethod([type], type.name, args);
    if (method) this.invokeMethod(method, args, instance);
  }

  /** Returns the map that stores the field `name` of one of `types`. The field is initialized lazily. */
  resolveFieldStorage(
    name: string,
    types: JavaClass[],
    self: Instance | undefined,
  ): Map<string, AbstractValue> | undefined {
    const owner = types.find(({ fields, constants }) => fields.has(name) || constants.has(name));
    if (!owner) return self?.fields.has(name) ? self.fields : undefined;
    const field = owner.fields.get(name);
    const storage = !field || field.isStatic || !self ? owner.staticValues : self.fields;
    if (storage.has(name)) return storage;
    storage.set(name, { kind: "unknown", text: name, typeName: field?.typeName });
    const scope = new Scope(undefined, owner, self);
    if (field?.initializer) {
      const value = this.evaluateExpression(field.initializer, scope);
      // An annotation such as @Option injects the value at run time.
      if (value.kind === "unknown") storage.set(name, { ...value, text: name, typeName: field.typeName });
      else if (isKnown(value)) storage.set(name, addAssumption(value, field.isInjected ? name : undefined));
    } else if (!field) {
      const args =
        findChild(owner.constants.get(name), "ArgumentList")?.children.map((arg) =>
          this.evaluateExpression(arg, scope),
        ) ?? [];
      const instance = { ...createInstance(owner.binaryName, args, owner), enumName: name };
      this.invokeConstructor(instance, owner, args);
      storage.set(name, { kind: "object", instance, java: `${owner.name}.${name}` });
    }
    const block = field?.isStatic && owner.staticInitializers.find((node) => getNodeText(node).includes(name));
    if (block && !this.executedInitializers.has(block)) {
      this.executedInitializers.add(block);
      this.recorder.runSuspended(() => this.executeStatement(findChild(block, "Block"), scope));
    }
    return storage;
  }

  /** Returns the scope that declares the local variable `name`. A visible field hides a top-level variable. */
  findVariableScope(name: string, scope: Scope): Scope | undefined {
    const isField = () =>
      scope.self?.fields.has(name) ||
      this.getVisibleClasses(scope).some(({ fields, constants }) => fields.has(name) || constants.has(name));
    return scope.findDeclaringScope(name) ?? (isField() ? undefined : this.topLevelScope.findDeclaringScope(name));
  }

  /** Returns the classes whose members are accessible by unqualified name in the scope. */
  getVisibleClasses({ type, self }: Scope): JavaClass[] {
    const visibleClasses = this.program.getTypeHierarchy(self?.type);
    for (let enclosingClass = type; enclosingClass; enclosingClass = enclosingClass.outer)
      visibleClasses.push(...this.program.getTypeHierarchy(enclosingClass));
    return visibleClasses;
  }

  /** Returns the map that stores the variable or field with the unqualified name `node`. */
  resolveNameStorage(node: SyntaxNode, scope: Scope): Map<string, AbstractValue> | undefined {
    const name = getNodeText(node);
    return (
      this.findVariableScope(name, scope)?.variables ??
      this.resolveFieldStorage(name, this.getVisibleClasses(scope), scope.self) ??
      this.resolveFieldStorage(name, this.program.findStaticImportSources(name, node.file), undefined)
    );
  }
}
