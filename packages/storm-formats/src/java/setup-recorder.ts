import type { SetupStatement } from "../parsed-topology/referenced-code";
import { isJavaIdentifier, listIdentifiers } from "../text/java";
import { CodeFormatter, type NameResolver } from "./code-formatter";
import type { AbstractValue, Completion, Scope } from "./model";
import { findEffects, findExits } from "./statement-effects";
import {
  findChild,
  findChildren,
  findDeclaredType,
  getDefinedName,
  getNodeText,
  iterateDescendants,
  type SyntaxNode,
} from "./syntax";

const COPIED_STATEMENT =
  /^(?:LocalVariableDeclaration|(?:Expression|If|\w*For|While|Do|Switch|Try\w*|Labeled|Synchronized)Statement)$/;
const LITERAL = /^(?:"(?:[^"\\]|\\.)*"|\d[\w.]*|true|false|null)$/;

/**
 * Records the setup statements that the interpreter executes between the wiring, as one flat sequence. Variables get
 * unique names, so the statements of helper methods and of unrolled loops can share one method.
 */
export class SetupRecorder {
  readonly formatter: CodeFormatter;
  readonly statements: SetupStatement[] = [];
  /** The variables that `statements` declare, with the code of each declaration. */
  readonly declarations = new Map<string, string>();
  /** True while the interpreter is inside code that export copies whole. */
  isSuspended = false;
  private currentStatement: { node: SyntaxNode; record: SetupStatement } | undefined;
  /** The variables that wiring has read. Export writes all setup first, so these must keep their values. */
  private readonly wiredNames = new Set<string>();

  constructor(private readonly resolver: NameResolver) {
    this.formatter = new CodeFormatter(resolver);
  }

  /** Formats an expression of the code that is being interpreted. */
  formatExpression(node: SyntaxNode, scope: Scope): string {
    this.formatter.readNames.clear();
    const java = this.formatter.formatCode(node, scope);
    if (!this.isSuspended) for (const name of this.formatter.readNames) this.wiredNames.add(name);
    return java;
  }

  runSuspended<Result>(action: () => Result, isSuspended = true): Result {
    const wasSuspended = this.isSuspended;
    this.isSuspended ||= isSuspended;
    const result = action();
    this.isSuspended = wasSuspended;
    return result;
  }

  /** Calls `execute`, which interprets `node`. Records `node` whole if it is setup. */
  recordStatement(node: SyntaxNode, scope: Scope, execute: () => Completion): Completion {
    if (this.isSuspended || !COPIED_STATEMENT.test(node.type) || this.isWiring(node, scope)) return execute();
    if (node.hasError || scope.guardCondition !== undefined) return this.runSuspended(execute);

    // An entry point returns early on an error. Elsewhere, the interpreter itself follows the jump.
    const exits = findExits(node);
    const isAbort = (exit: SyntaxNode) =>
      exit.type === "ReturnStatement" && (scope.isEntryPoint || node.type.startsWith("Try"));
    const replacements = new Map(
      exits.map((exit) => [exit, isAbort(exit) ? "throw new IllegalStateException();" : "{}"]),
    );
    const declaredNames = findChildren(node, "VariableDeclarator").map((declarator) => {
      const name = this.formatter.names.reserveName(getDefinedName(declarator));
      replacements.set(declarator.children[0]!, name);
      return [getDefinedName(declarator), name] as const;
    });
    const { targets, hasGlobalEffect } = this.findTargets(node, scope);
    const java = this.formatter.formatCode(node, scope, replacements);
    const record = { java, targets: [...new Set([...declaredNames.map(([, name]) => name), ...targets])] };
    if (record.targets.length > 0 || hasGlobalEffect) this.statements.push(record);
    this.currentStatement = { node, record };
    const completion = this.runSuspended(execute);
    for (const [sourceName, name] of declaredNames) {
      scope.bindings.set(sourceName, { java: name, type: this.formatType(node, scope), isAlias: false });
      this.declarations.set(name, java);
    }
    return completion;
  }

  /** Notes that `call` sets the config `key`, so that export can drop the statement if the design changes the key. */
  recordConfigKey(call: SyntaxNode, key: string): void {
    const { node, record } = this.currentStatement ?? {};
    if (record && node?.children[0] === call) record.key = key;
  }

  /** Sets the variable `name`, which wiring declares, to `value`. `declaration` gives its type. */
  bindVariable(scope: Scope, name: string, value: AbstractValue, declaration?: SyntaxNode): void {
    scope.variables.set(name, value);
    scope.bindings.delete(name);
    const { java } = value;
    if (this.isSuspended || !java || this.resolver.wiring.isWiringValue(value)) return;
    const type = declaration ? this.formatType(declaration, scope) : "var";
    if (isJavaIdentifier(java) || LITERAL.test(java)) scope.bindings.set(name, { java, type, isAlias: true });
    else this.declareVariable(scope, name, type, java);
  }

  private declareVariable(scope: Scope, sourceName: string, type: string, initializer: string): void {
    const name = this.formatter.names.reserveName(sourceName);
    const java = `${type} ${name} = ${initializer};`;
    this.statements.push({ java, targets: [name] });
    this.declarations.set(name, java);
    scope.bindings.set(sourceName, { java: name, type, isAlias: false });
  }

  private formatType(declaration: SyntaxNode, scope: Scope): string {
    const isArray = declaration.type === "SpreadParameter" || findChild(declaration, "Dimension");
    return this.formatter.formatCode(findDeclaredType(declaration)!, scope) + (isArray ? "[]" : "");
  }

  private findVariable(node: SyntaxNode, scope: Scope): AbstractValue | undefined {
    const name = getNodeText(node);
    return this.resolver.findVariableScope(name, scope)?.variables.get(name);
  }

  private isWiring(node: SyntaxNode, scope: Scope): boolean {
    const { wiring } = this.resolver;
    const isWiringVariable = (name: SyntaxNode) =>
      name.type === "Identifier" && wiring.isWiringValue(this.findVariable(name, scope));
    return wiring.containsWiring(node) || iterateDescendants(node).some(isWiringVariable);
  }

  /** Continues the variable `name` in a copy, if an assignment would change what earlier wiring reads. */
  private copyBeforeAssignment(name: string, scope: Scope): void {
    const declaringScope = this.resolver.findVariableScope(name, scope);
    const binding = declaringScope?.bindings.get(name);
    if (binding && (binding.isAlias || this.wiredNames.has(binding.java)))
      this.declareVariable(declaringScope!, name, binding.type, binding.java);
  }

  /** Returns the exported names of the outer variables that `statement` may modify. */
  private findTargets(statement: SyntaxNode, scope: Scope) {
    const localNames = new Set(
      iterateDescendants(statement)
        .filter(({ type }) => type === "Definition")
        .map(getNodeText),
    );
    const isOuter = (node: SyntaxNode) => !localNames.has(getNodeText(node));
    const getValue = (node: SyntaxNode) => this.resolver.resolveNameStorage(node, scope)?.get(getNodeText(node));
    const effects = findEffects(
      statement,
      (node) => !/^\p{Lu}|^(?:org|com|java)$/u.test(getNodeText(node)) || Boolean(getValue(node)),
    );
    const formatNames = (nodes: SyntaxNode[]) =>
      nodes
        .filter(isOuter)
        .map((node) => this.formatter.formatCode(node, scope))
        .filter(isJavaIdentifier);
    for (const node of effects.assignedNames.filter(isOuter)) this.copyBeforeAssignment(getNodeText(node), scope);
    const isMutable = (node: SyntaxNode) =>
      getValue(node)?.kind !== "constant" && !/^(?:String|int|long|double|boolean)\b/.test(this.findType(node, scope));
    const populatedNames = formatNames(effects.populatingNames)
      .flatMap((name) => [...listIdentifiers(this.declarations.get(name) ?? "")])
      .filter((name) => this.declarations.has(name));
    const targets = [
      ...formatNames([...effects.assignedNames, ...effects.modifiedNames, ...effects.passedNames.filter(isMutable)]),
      ...populatedNames,
    ];
    return { targets, hasGlobalEffect: effects.hasGlobalEffect };
  }

  private findType(node: SyntaxNode, scope: Scope): string {
    const name = getNodeText(node);
    return this.resolver.findVariableScope(name, scope)?.bindings.get(name)?.type ?? "";
  }
}
