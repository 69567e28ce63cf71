import { DEFAULT_STREAM } from "@tuplescope/components";
import { MAX_SAMPLE_ROWS } from "@tuplescope/topology";
import { evaluateArguments } from "../java/calls";
import { evaluateExpression } from "../java/expressions";
import type { GivenValues } from "../java/given-values";
import { Interpreter } from "../java/interpreter";
import type { AbstractValue, Completion, Instance, Method, Scope } from "../java/model";
import type { Program } from "../java/program";
import { executeStatement } from "../java/statements";
import {
  findChild,
  findDeclaredType,
  findReceiver,
  getMethodName,
  getNodeText,
  iterateDescendants,
  type SyntaxNode,
} from "../java/syntax";
import {
  createConstant,
  createOpaqueValue,
  createUnknown,
  formatAbstractValue,
  getInstance,
  getNumberValue,
  getStringValue,
} from "../java/values";
import { evaluateAtomicCall, RandomModel } from "./java-runtime";

/** Matches a call that changes a collection in a way that the interpreter does not follow. */
const UNMODELLED_MUTATION = /^(?:set|pop|take|push|offer\w*|addFirst|sort)$/;

export interface EmittedTuple {
  stream: string;
  values: AbstractValue[];
  /** The expression of each value, if the tuple is a `new Values(…)`. */
  nodes: SyntaxNode[] | undefined;
}

/** The tuples that a task has emitted. `isReliable` is false if a condition that is not known guards an `emit`. */
export interface TaskOutput {
  tuples: EmittedTuple[];
  isReliable: boolean;
}

/** Interprets the methods of spouts and bolts on concrete values, and collects what they emit. */
export class TaskRunner {
  private readonly interpreter: Interpreter;
  private readonly random = new RandomModel();
  private readonly argumentNodes = new WeakMap<Instance, SyntaxNode[]>();
  private output: TaskOutput = { tuples: [], isReliable: true };

  constructor(
    readonly program: Program,
    givenValues: GivenValues,
  ) {
    this.interpreter = new Interpreter(program, givenValues, {
      evaluateExpression: (_, node, scope) => this.evaluateExpression(node, scope),
      executeStatement: (_, node, scope) => this.executeStatement(node, scope),
      unrollsAllLoops: true,
    });
    this.interpreter.recorder.isSuspended = true;
  }

  findMethod({ type }: Instance, name: string): Method | undefined {
    return this.program
      .getTypeHierarchy(type)
      .flatMap(({ methods }) => methods)
      .find((method) => method.name === name);
  }

  /** Returns a copy of `prototype` after its `open` or `prepare`, with Java's defaults in its unassigned fields. */
  startTask(prototype: Instance): Instance {
    const task = { ...prototype, fields: new Map(prototype.fields) };
    const types = this.program.getTypeHierarchy(task.type);
    for (const { fields, staticValues } of types) {
      for (const [name, { node, initializer, isStatic, isInjected }] of fields) {
        const [storage, typeText] = [isStatic ? staticValues : task.fields, getNodeText(findDeclaredType(node))];
        if (initializer || isInjected || storage.has(name) || !/^(?:int|long|boolean)$/.test(typeText)) continue;
        storage.set(name, createConstant(typeText === "boolean" ? false : 0));
      }
    }
    // A snippet may leave out the declaration of its counter.
    const body = this.findMethod(task, "nextTuple")?.body;
    for (const node of body ? iterateDescendants(body) : []) {
      const name = node.type === "UpdateExpression" && getNodeText(findChild(node, "Identifier"));
      if (name && !this.interpreter.resolveFieldStorage(name, types, task)) task.fields.set(name, createConstant(0));
    }
    const initializer = this.findMethod(task, "open") ?? this.findMethod(task, "prepare");
    if (initializer) this.invokeMethod(task, initializer, []);
    return task;
  }

  /** Calls `method` and appends what it emits to `output`. It stops once that exceeds `MAX_SAMPLE_ROWS` tuples. */
  invokeMethod(
    task: Instance,
    method: Method,
    args: AbstractValue[],
    output: TaskOutput = { tuples: [], isReliable: true },
  ): TaskOutput {
    this.output = output;
    this.interpreter.invokeMethod(method, args, task);
    return output;
  }

  private executeStatement(node: SyntaxNode, scope: Scope): Completion {
    if (this.output.tuples.length > MAX_SAMPLE_ROWS || !this.output.isReliable) return createUnknown("");
    // No call throws here, so no catch block runs.
    if (node.type !== "TryStatement") return executeStatement(this.interpreter, node, scope);
    const completion = this.interpreter.executeStatement(findChild(node, "Block"), scope);
    return this.interpreter.executeStatement(findChild(findChild(node, "FinallyClause"), "Block"), scope) ?? completion;
  }

  private evaluateExpression(node: SyntaxNode, scope: Scope): AbstractValue {
    const [target] = node.children;
    if (node.type === "AssignmentExpression" && target?.type === "ArrayAccess")
      this.forgetItems(target.children[0], scope);
    const value =
      (node.type === "MethodInvocation" && this.evaluateCall(node, scope)) ||
      evaluateExpression(this.interpreter, node, scope);
    if (node.type === "ObjectCreationExpression" && value.kind === "object")
      this.argumentNodes.set(value.instance, findChild(node, "ArgumentList")?.children ?? []);
    return value;
  }

  private forgetItems(node: SyntaxNode | undefined, scope: Scope): void {
    const list = this.interpreter.evaluateExpression(node, scope);
    if (list.kind === "list") list.items.fill(createUnknown(""));
  }

  /** Evaluates a call that only a running task makes. Returns undefined for any other. */
  private evaluateCall(node: SyntaxNode, scope: Scope): AbstractValue | undefined {
    const { interpreter } = this;
    const [name, receiverNode] = [getMethodName(node), findReceiver(node)];
    if (!receiverNode) return undefined;
    const getArguments = () => evaluateArguments(interpreter, node, scope);
    if (/^emit(?:Direct)?$/.test(name)) return this.recordEmit(getArguments().slice(name === "emit" ? 0 : 1));
    if (/^(?:next(?:Int|Long|Double|Boolean)|random)$/.test(name) && !/\bScanner\b/.test(node.file.sanitized.code))
      return this.random.evaluateCall(node, name, getArguments()) ?? createOpaqueValue(node);
    if (!/^(?:Identifier|FieldAccess)$/.test(receiverNode.type)) return undefined;
    const receiver = interpreter.evaluateExpression(receiverNode, scope);
    const instance = getInstance(receiver);
    if (/Atomic(?:Integer|Long)$/.test(instance?.className ?? ""))
      return evaluateAtomicCall(instance!, name, getArguments()) ?? createOpaqueValue(node);
    if (instance?.className === "Tuple")
      return readInputValue(instance, name, getArguments()) ?? createOpaqueValue(node);
    if (
      receiver.kind === "list" &&
      /^(?:poll|remove(?:First)?)\(0?\)$/.test(name + getNodeText(findChild(node, "ArgumentList")))
    )
      return receiver.items.shift() ?? createConstant(null);
    if (UNMODELLED_MUTATION.test(name)) this.forgetItems(receiverNode, scope);
    return undefined;
  }

  private recordEmit(args: AbstractValue[]): AbstractValue {
    const tuple = args.findLast((arg) => arg.kind === "list" || /Values$/.test(getInstance(arg)?.className ?? ""));
    const [first] = args;
    const isStream =
      args.length > 1 &&
      first !== tuple &&
      (getStringValue(first) !== undefined || /^(?:\w+\.)*[A-Z_\d]+$/.test(formatAbstractValue(first)));
    const instance = getInstance(tuple);
    const addedValues = instance?.calls.flatMap((call) => (call.name === "add" ? call.args : [])) ?? [];
    const values = tuple?.kind === "list" ? [...tuple.items] : [...(instance?.args ?? []), ...addedValues];
    const stream = isStream ? formatAbstractValue(first) : DEFAULT_STREAM;
    this.output.tuples.push({ stream, values, nodes: instance && this.argumentNodes.get(instance) });
    if (!tuple || this.interpreter.runtimeCondition !== undefined) this.output.isReliable = false;
    return createConstant(null);
  }
}

/** Evaluates a getter of the input tuple `tuple`, whose `fields` are its values by name. */
function readInputValue({ fields }: Instance, name: string, [selector]: AbstractValue[]): AbstractValue | undefined {
  if (!/^get(?:String|Value)(?:ByField)?$/.test(name)) return undefined;
  return name.endsWith("ByField")
    ? fields.get(formatAbstractValue(selector))
    : [...fields.values()][getNumberValue(selector) ?? -1];
}
