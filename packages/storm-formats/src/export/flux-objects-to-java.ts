import { InputError } from "@tuplescope/core";
import { isMap, isSeq } from "yaml";
import { FluxFile, type FluxNode } from "../flux/file";
import type { TopologyDefinition } from "../flux/topology-definition";
import type { SetupStatement } from "../parsed-topology/referenced-code";
import { FIELDS_CLASS, NODE_CLASSES, NODE_GROUPING_CLASS, SHELL_CLASS } from "../parsed-topology/storm-names";
import { formatJavaLiteral, toJavaIdentifier, UniqueNames } from "../text/java";
import { mayNeedConversion } from "./flux-reflection";
import type { ScalarWriter } from "./flux-scalars-to-java";
import type { JavaImports } from "./java-imports";
import { exportMessages } from "./messages";

/** The interface that TopologyBuilder takes for each kind of object. A bolt has several. */
const INTERFACES = {
  spout: "org.apache.storm.topology.IRichSpout",
  grouping: "org.apache.storm.grouping.CustomStreamGrouping",
  hook: "org.apache.storm.hooks.IWorkerHook",
};

const formatCall = (callee: string, args: string[]) => `${callee}(${args.join(", ")})`;

/** Generates Java expressions for the objects that a Flux file defines. */
export class FluxObjectWriter {
  /** The statements that construct the objects that are referenced or configured, each after its dependencies. */
  readonly statements: SetupStatement[] = [];
  private readonly variables = new Map<FluxNode, string>();
  /** The variables that hold the result of `invokeFactory`, whose static type is Object. */
  private readonly untypedVariables = new Set<string>();
  private readonly names = new UniqueNames([]);

  constructor(
    private readonly topologyDefinition: TopologyDefinition,
    private readonly imports: JavaImports,
    private readonly scalars: ScalarWriter,
  ) {}

  private formatReference(reference: FluxNode): string {
    const id = reference.getText() ?? "";
    const component = this.topologyDefinition.components.get(id);
    if (!component) throw new InputError(exportMessages.unknownReference({ id }));
    return this.variables.get(component) ?? this.declareVariable(component, id);
  }

  formatValue(node: FluxNode, asArray = false): string {
    const { imports, scalars } = this;
    if (node.get("ref").exists) return this.formatReference(node.get("ref"));
    const elements = node.get("reflist").exists
      ? node
          .get("reflist")
          .getItems()
          .map((id) => this.formatReference(id))
      : isSeq(node.node) && node.getItems().map((child) => this.formatValue(child));
    if (elements)
      return asArray
        ? `new String[] {${elements.join(", ")}}`
        : `${imports.importClass("java.util.Arrays")}.asList(${elements.join(", ")})`;
    if (!isMap(node.node)) {
      const text = scalars.findCollectionText(node);
      if (text === undefined) return scalars.formatScalar(node);
      return this.formatValue(new FluxFile(`value: ${text}`, node.file.resolver).root.get("value"), asArray);
    }
    const mapClass = imports.importClass("java.util.Map");
    // Map.entry rejects null, which is what `get` returns for an absent key.
    const entries = [...node.getEntries()].flatMap(([key, child]) =>
      child.exists ? `${mapClass}.entry(${scalars.formatText(key)}, ${this.formatValue(child)})` : [],
    );
    return `${mapClass}.ofEntries(${entries.join(", ")})`;
  }

  private formatConstruction(object: FluxNode) {
    const className = this.scalars.resolveIdentifier(object.get("className"));
    const type = this.imports.importClass(className);
    // Flux converts arguments to their parameter types, which are known only for Fields, shell and Node classes.
    const isShell = SHELL_CLASS.test(className);
    const hasKnownTypes =
      isShell || [FIELDS_CLASS, NODE_GROUPING_CLASS, ...Object.values(NODE_CLASSES)].includes(className);
    const needsReflection = (args: string[]) =>
      args.some((arg) => this.untypedVariables.has(arg) || (!hasKnownTypes && mayNeedConversion(arg, className)));
    const formatArguments = (list: FluxNode) => list.getItems().map((arg) => this.formatValue(arg, isShell));
    const formatName = (name: FluxNode) => toJavaIdentifier(this.scalars.resolveIdentifier(name));
    const factory =
      object.get("factory").exists && !object.get("constructorArgs").exists
        ? formatName(object.get("factory"))
        : undefined;
    const args = formatArguments(object.get(factory ? "factoryArgs" : "constructorArgs"));
    const isUntyped = factory !== undefined && needsReflection(args);
    const directCall = formatCall(factory ? `${type}.${factory}` : `new ${type}`, args);
    const reflectiveCall = factory
      ? formatCall("invokeFactory", [`${type}.class`, formatJavaLiteral(factory), ...args])
      : formatCall("constructObject", [`${type}.class`, ...args]);

    // A property is a setter or a public field, which only the class shows.
    const setters = object
      .get("properties")
      .getItems()
      .map((property) => {
        const value = this.formatValue(property.get("ref").exists ? property : property.get("value"));
        const name = formatJavaLiteral(formatName(property.get("name")));
        return (variable: string) => formatCall("setProperty", [variable, name, value]);
      });
    const calls = object
      .get("configMethods")
      .getItems()
      .map((call) => {
        const [method, callArguments] = [formatName(call.get("name")), formatArguments(call.get("args"))];
        return (variable: string) =>
          isUntyped || needsReflection(callArguments)
            ? formatCall("invokeMethod", [variable, formatJavaLiteral(method), ...callArguments])
            : formatCall(`${variable}.${method}`, callArguments);
      });
    return {
      instantiation: needsReflection(args) ? reflectiveCall : directCall,
      isUntyped,
      calls: [...setters, ...calls],
    };
  }

  /** Declares a variable with `var`, because the type that a factory returns is not known. */
  private declareVariable(object: FluxNode, id: string): string {
    // The suffix keeps the name from being a keyword, or one that the generated code uses.
    const name = this.names.reserveName(toJavaIdentifier(`${id} object`).replace(/^\p{Nd}/u, "_$&"));
    this.variables.set(object, name);
    const { instantiation, isUntyped, calls } = this.formatConstruction(object);
    if (isUntyped) this.untypedVariables.add(name);
    for (const code of [`var ${name} = ${instantiation}`, ...calls.map((formatStatement) => formatStatement(name))])
      this.statements.push({ java: `${code};`, targets: [name] });
    return name;
  }

  /** Formats an argument for TopologyBuilder. Each call gives an instance of its own. */
  formatExpression(object: FluxNode, id: string, kind: "bolt" | keyof typeof INTERFACES): string {
    const { instantiation, isUntyped, calls } = this.formatConstruction(object);
    const code = calls.length > 0 ? this.declareVariable(object, id) : instantiation;
    if (!isUntyped) return code;
    return kind === "bolt" ? `toRichBolt(${code})` : `(${this.imports.importClass(INTERFACES[kind])}) ${code}`;
  }

  /** Formats the declarer calls that set the memory and CPU load of `vertex`. */
  formatResourceCalls(vertex: FluxNode): string[] {
    const [onHeap, offHeap, cpu] = ["onHeapMemoryLoad", "offHeapMemoryLoad", "cpuLoad"].map((key) => {
      const amount = vertex.get(key).exists ? this.scalars.formatCount(vertex.get(key)) : "-1";
      return amount.startsWith("-") ? [] : [amount];
    });
    return [
      ...onHeap!.map((heap) => `setMemoryLoad(${[heap, ...offHeap!].join(", ")})`),
      ...cpu!.map((load) => `setCPULoad(${load})`),
    ];
  }
}
