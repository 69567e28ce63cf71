import type { AbstractValue, JavaClass, Method } from "./model";
import type { Program } from "./program";
import { getCalleeName } from "./relevance";
import { findChild, getTypeName, hasModifier, iterateDescendants, type SyntaxNode } from "./syntax";

const WIRING_CALL =
  /^(?:setSpout|setBolt|setNumTasks|(?!get|set)[a-z]\w*Grouping|addWorkerHook|createTopology|submitTopology\w*|\w*TopologyBuilder)$/;

/**
 * Tells wiring from setup. Wiring is the code that builds and submits the graph, which export generates from the
 * design. All other code is setup, which export copies.
 */
export class WiringAnalyzer {
  /** The classes with wiring methods, their supertypes and their outer classes. Export copies their members. */
  readonly hostClasses = new Set<JavaClass>();
  /** The classes whose instances have wiring methods. */
  private readonly builderClasses = new Set<JavaClass>();
  private readonly wiringNames = new Set<string>();
  private resultsByNode = new Map<SyntaxNode, boolean>();

  constructor(private readonly program: Program) {
    for (let previousSize = -1; previousSize < this.wiringNames.size && previousSize < 1000;) {
      previousSize = this.wiringNames.size;
      this.resultsByNode = new Map();
      for (const method of program.methods) if (this.isWiringMethod(method)) this.addWiringMethod(method);
    }
  }

  private addWiringMethod({ name, node, owner }: Method): void {
    this.wiringNames.add(name);
    if (!hasModifier(node, "static")) {
      this.builderClasses.add(owner);
      this.wiringNames.add(owner.name);
    }
    for (let type: JavaClass | undefined = owner; type; type = type.outer)
      for (const hostClass of this.program.getTypeHierarchy(type)) this.hostClasses.add(hostClass);
  }

  private isWiringMethod({ name, node, body }: Method): boolean {
    // Export generates a `config()` of its own, so it must not copy the one from an earlier export.
    return (
      this.containsWiring(body) || (name === "config" && getTypeName(node) === "Config" && hasModifier(node, "static"))
    );
  }

  containsWiring(node: SyntaxNode): boolean {
    return this.resultsByNode.getOrInsertComputed(node, () => {
      const name = getCalleeName(node);
      const isWiringCall = name !== undefined && (WIRING_CALL.test(name) || this.wiringNames.has(name));
      return isWiringCall || node.children.some((child) => this.containsWiring(child));
    });
  }

  /** Returns true for a value that has no counterpart in exported code. */
  isWiringValue(value: AbstractValue | undefined): boolean {
    if (value?.kind !== "object") return /^(?:builder|declarer|topology)$/.test(value?.kind ?? "");
    return this.program.getTypeHierarchy(value.instance.type).some((type) => this.builderClasses.has(type));
  }

  /** Returns true if `method` wires, or initializes the fields of an instance that does. */
  isPartOfWiring(method: Method): boolean {
    if (this.isWiringMethod(method)) return true;
    const { name, node, owner, body } = method;
    if (!this.hostClasses.has(owner) || hasModifier(node, "static")) return false;
    const hasAssignment = iterateDescendants(body).some(({ type }) => type === "AssignmentExpression");
    return name === owner.name || (findChild(node, "void") !== undefined && hasAssignment);
  }
}
