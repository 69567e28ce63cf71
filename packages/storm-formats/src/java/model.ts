// The interpreter's data model. Its types are mutually recursive, so they share one module.
import type { ImportNote, SourceLocation } from "../notes";
import type {
  ImportedObject,
  ImportedSettings,
  ImportMetadata,
  ParsedComponent,
  ParsedEdge,
  ParsedStream,
} from "../parsed-topology/model";
import type { SyntaxNode } from "./syntax";

export interface Method {
  name: string;
  node: SyntaxNode;
  owner: JavaClass;
  parameters: SyntaxNode[];
  body: SyntaxNode;
}

export interface JavaField {
  /** The field declaration, and the part of it that declares this field. */
  node: SyntaxNode;
  declarator: SyntaxNode;
  initializer: SyntaxNode | undefined;
  typeName: string | undefined;
  isStatic: boolean;
  isInjected: boolean;
}

export interface JavaClass {
  name: string;
  node: SyntaxNode;
  /** The JVM binary name, which Flux and Storm use. */
  binaryName: string;
  outer: JavaClass | undefined;
  /** The simple names of the superclass and interfaces. */
  supertypes: string[];
  fields: Map<string, JavaField>;
  staticValues: Map<string, AbstractValue>;
  staticInitializers: SyntaxNode[];
  /** Includes constructors, under the class name. */
  methods: Method[];
  /** An enum's constants. */
  constants: Map<string, SyntaxNode>;
  /** The names of a record's components. */
  recordComponents: string[];
}

/** A map's entries. An entry with `isOpaque` stands for code with an unknown effect, which its key summarizes. */
export type MapEntries = Map<string, SourceLocation & { value: AbstractValue; isOpaque?: boolean }>;

export interface Instance {
  className: string;
  /** Undefined if the class is not declared in the source files. */
  type: JavaClass | undefined;
  /** For an anonymous class, the enclosing scope. */
  enclosingScope: Scope | undefined;
  fields: Map<string, AbstractValue>;
  /** The map entries, if the instance is a map such as Storm's Config. */
  entries: MapEntries;
  args: AbstractValue[];
  /** The constant's name, if the instance is an enum constant. */
  enumName?: string;
  /** True if `className` lacks its package, which a wildcard import hides. */
  isPackageUnknown?: boolean;
  /** The static method that returned the instance, if no constructor was called. */
  factory?: string;
  /** The calls that configure this instance from outside its class: fluent calls, and calls that are statements. */
  calls: { name: string; args: AbstractValue[] }[];
  /** The calls that its own code makes to inherited methods that are not in the source files. */
  inheritedCalls: { name: string; args: AbstractValue[] }[];
  /** The assignments to its fields from outside its class. */
  properties: { name: string; value: AbstractValue }[];
}

/** The abstract value of an expression, determined statically. */
export type AbstractValue = {
  /** The source expression that may produce a different value at run time. */
  assumption?: string | undefined;
  /** An expression for the value that is valid in an exported class. */
  java?: string | undefined;
  /** The name under which the user can give the value, if it is unknown or assumed. */
  valueName?: string | undefined;
  /** True if the user gave the value. */
  isGiven?: boolean;
} & (
  | {
      kind: "constant";
      value: string | number | boolean | null;
      isFloatingPoint?: boolean;
      isCharacter?: boolean;
      /** The literal that the value was written as, if nothing was computed from it. */
      literal?: SyntaxNode;
      /** The decimal digits of a `long` that `value` only approximates. */
      exactDigits?: string | undefined;
    }
  | { kind: "list"; items: AbstractValue[]; isFields?: boolean }
  | { kind: "object"; instance: Instance; java: string }
  | { kind: "class"; name: string; type: JavaClass | undefined }
  | { kind: "builder"; draft: { current: TopologyDraft } }
  | { kind: "topology"; draft: TopologyDraft }
  | { kind: "declarer"; declaration: ComponentDeclaration }
  | { kind: "outputDeclarer"; streams: ParsedStream[]; isIncomplete: boolean }
  | {
      kind: "unknown";
      text: string;
      typeName?: string | undefined;
      isLambda?: boolean;
      /** Describes the result of a static method whose class is not in the source files. */
      instance?: Instance | undefined;
      /** The instance whose getter returned this value. */
      owner?: Instance | undefined;
    }
);

/** What a local variable is called in exported code. */
export interface VariableBinding {
  /** A variable name, or a literal. */
  java: string;
  type: string;
  /** True if `java` belongs to another variable, so that it must not be assigned. */
  isAlias: boolean;
}

/** A statement's abrupt completion: a jump or a return value. Undefined for normal completion. */
export type Completion = "break" | "continue" | AbstractValue | undefined;

/** The variables of one method invocation. Java forbids shadowing a local, so nested blocks share one scope. */
export class Scope {
  readonly variables = new Map<string, AbstractValue>();
  readonly bindings = new Map<string, VariableBinding>();
  /** The expression that is being executed as a statement, so only for its side effect. */
  discardedExpression: SyntaxNode | undefined;
  isEntryPoint = false;
  /** The number of unresolved conditions that enclose the current statement. */
  unresolvedConditionDepth = 0;
  /** The innermost unresolved condition that guards no topology call. Assignments under it keep known values. */
  guardCondition: string | undefined;
  /** The value of a `return` statement under an unresolved condition. */
  conditionalReturnValue: AbstractValue | undefined;

  constructor(
    readonly outer?: Scope,
    readonly type?: JavaClass,
    readonly self?: Instance,
  ) {}

  findDeclaringScope(name: string): Scope | undefined {
    return this.variables.has(name) ? this : this.outer?.findDeclaringScope(name);
  }
}

/** A topology under construction by the interpreter. */
export interface TopologyDraft {
  startNode: SyntaxNode;
  name: string | undefined;
  /** The argument that gives `name`. */
  nameValue?: AbstractValue | undefined;
  declarations: Map<string, ComponentDeclaration>;
  /** The previous version of this topology. */
  baseDraft: TopologyDraft | undefined;
  /** The config passed to the submit call. */
  submittedConfig: MapEntries | undefined;
  submittedConfigCode: string | undefined;
  /** The range of recorded statements from the start of the entry point to the submit call. */
  statementRange: { start: number; end: number | undefined };
  workerHooks: ImportedObject[];
  /** The names that the source writes as expressions. */
  expressions: NonNullable<ImportMetadata["symbols"]>;
  /** The names under which the user can give the values that the topology depends on. */
  placeholders: Set<string>;
  /** The run-time conditions that decide the wiring, by name, each with the value that the import assumed. */
  wiringConditions: Map<string, string | undefined>;
  notes: ImportNote[];
  /** The source expressions used as names because their values are unknown. */
  symbols: Set<string>;
}

/** A call to `setSpout` or `setBolt`, or to the declarer that it returns. */
export interface DeclarerCall {
  node: SyntaxNode;
  name: string;
  args: AbstractValue[];
  /** The subscription that the call adds. */
  edge?: ParsedEdge | undefined;
}

export interface ComponentDeclaration {
  draft: TopologyDraft;
  /** The calls that declare and configure the component, in order. A patch edits them. */
  calls: DeclarerCall[];
  component: ParsedComponent;
  inputs: ParsedEdge[];
  config: MapEntries;
  /** The entries of `config` that the component's class sets. */
  classConfig: MapEntries;
  /** How the source writes the parallelism hint and the task count. */
  counts: Pick<ImportedSettings, "executors" | "tasks">;
  isStateful: boolean;
  /** The spout or bolt. It can be modified after its declaration, so it is described last. */
  object: AbstractValue;
  /** The description of `object` at the submit call, which later calls on it do not reach. */
  submittedObject?: ImportedObject;
}
