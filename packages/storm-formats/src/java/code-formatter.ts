import { formatJavaLiteral, normalizeIndentation, UniqueNames } from "../text/java";
import { type AbstractValue, type JavaClass, type JavaField, Scope } from "./model";
import type { Program } from "./program";
import { WRAPPER_CLASS_NAME } from "./sanitize";
import {
  findChild,
  findDeclaredType,
  findReceiver,
  getMethodName,
  getNodeText,
  hasModifier,
  iterateDescendants,
  type JavaFile,
  type SyntaxNode,
} from "./syntax";
import { formatAbstractValue } from "./values";
import type { WiringAnalyzer } from "./wiring";

/** The length, in characters, from which a variable's initializer is not inlined into expressions that use it. */
const MAX_INLINED_LENGTH = 2000;
/** Matches an expression that needs no parentheses as an operand, once its strings and arguments are removed. */
const PRIMARY_EXPRESSION = /^(?:new )?[\p{L}\p{N}_$.<>[\]{}]*$/u;

/** What the formatter needs of the interpreter. */
export interface NameResolver {
  readonly program: Program;
  readonly wiring: WiringAnalyzer;
  consumeSteps(): void;
  findVariableScope(name: string, scope: Scope): Scope | undefined;
  getVisibleClasses(scope: Scope): JavaClass[];
  resolveNameStorage(node: SyntaxNode, scope: Scope): Map<string, AbstractValue> | undefined;
}

interface FormatContext {
  scope: Scope;
  /** The exported name of each name that is declared inside the code that is being formatted. */
  localNames: ReadonlyMap<string, string>;
  /** Text that replaces a node. */
  replacements: ReadonlyMap<SyntaxNode, string>;
  /** True inside a class body, where `this` is that class's instance. */
  isInClassBody: boolean;
}

/** Returns an expression for `value` that can be an operand, or undefined if there is none. */
function formatInlineValue(value: AbstractValue | undefined): string | undefined {
  if (value?.kind === "constant" && value.java === undefined)
    return value.isFloatingPoint ? formatAbstractValue(value) : formatJavaLiteral(value.value);
  if (!value?.java || value.java.length > MAX_INLINED_LENGTH) return undefined;
  const outline = value.java.replace(/"(?:[^"\\]|\\.)*"/g, "").replace(/(?<=[\w>])\(.*?\)(?=\.|$)/gs, "");
  return PRIMARY_EXPRESSION.test(outline) ? value.java : `(${value.java})`;
}

/** Rewrites source code so that it is valid in an exported class, and collects the members that it refers to. */
export class CodeFormatter {
  readonly names = new UniqueNames(["builder", "args", "topology", "main"]);
  readonly members: { name: string; text: string }[] = [];
  /** The files that code was taken from. */
  readonly files = new Set<JavaFile>();
  /** The variables and fields that formatted code has read since the set was last cleared. */
  readonly readNames = new Set<string>();
  private readonly memberNames = new Map<object, string>();

  constructor(private readonly resolver: NameResolver) {}

  formatCode(node: SyntaxNode, scope: Scope, replacements: ReadonlyMap<SyntaxNode, string> = new Map()): string {
    this.files.add(node.file);
    const localNames = new Map<string, string>();
    for (const parent of iterateDescendants(node)) {
      const isMember = /^(?:Method|Class|Enum|Record|Interface)Declaration$|^EnumConstant$/.test(parent.type);
      for (const child of parent.children.filter(({ type }) => type === "Definition")) {
        const name = getNodeText(child);
        // A member's own locals may shadow. An expression's would collide with the variables declared before it.
        const isRenamable = !isMember && !/Declaration$/.test(node.type.replace("LocalVariableDeclaration", ""));
        localNames.set(name, replacements.get(child) ?? (isRenamable ? this.names.reserveNestedName(name) : name));
      }
    }
    return normalizeIndentation(this.formatNode(node, { scope, localNames, replacements, isInClassBody: false }));
  }

  private formatNode(node: SyntaxNode, context: FormatContext): string {
    this.resolver.consumeSteps();
    const replacement = context.replacements.get(node);
    if (replacement !== undefined) return replacement;
    const text = getNodeText(node);
    switch (node.type) {
      case "Definition":
        return context.localNames.get(text) ?? text;
      case "Identifier":
        return context.localNames.get(text) ?? this.formatIdentifier(node, context.scope);
      case "TypeName":
        return context.localNames.get(text) ?? this.formatClassName(text, context.scope);
      case "MethodName":
        return text;
      case "ScopedTypeName":
      case "MethodReference":
      case "FieldAccess":
        return this.formatQualifiedName(node, context);
      case "MethodInvocation":
        return this.formatInvocation(node, context);
      default:
        return this.formatChildren(node, node.type === "ClassBody" ? { ...context, isInClassBody: true } : context);
    }
  }

  private formatChildren({ file, from, to, children }: SyntaxNode, context: FormatContext): string {
    const { code } = file.sanitized;
    const parts = children.map(
      (child, index) => code.slice(children[index - 1]?.to ?? from, child.from) + this.formatNode(child, context),
    );
    return parts.join("") + code.slice(children.at(-1)?.to ?? from, to);
  }

  /** Returns the host classes whose members `qualifier` selects: `this`, a class name, or no qualifier. */
  private findHostClasses(
    qualifier: SyntaxNode | undefined,
    { scope, isInClassBody }: Omit<FormatContext, "localNames" | "replacements">,
  ) {
    const { program, wiring } = this.resolver;
    const types =
      !qualifier || (qualifier.type === "this" && !isInClassBody)
        ? this.resolver.getVisibleClasses(scope)
        : program.getTypeHierarchy(
            qualifier.type === "Identifier" ? program.findClass(getNodeText(qualifier), scope.type) : undefined,
          );
    return types.filter((type) => wiring.hostClasses.has(type));
  }

  private formatIdentifier(node: SyntaxNode, scope: Scope): string {
    const name = getNodeText(node);
    const declaringScope = this.resolver.findVariableScope(name, scope);
    const binding = declaringScope?.bindings.get(name);
    const hostClasses = declaringScope ? [] : this.findHostClasses(undefined, { scope, isInClassBody: false });
    const exportedName = binding?.java ?? this.copyField(name, hostClasses);
    if (exportedName !== undefined) {
      this.readNames.add(exportedName);
      return exportedName;
    }
    const value = this.resolver.resolveNameStorage(node, scope)?.get(name);
    // An injected field's value is only its default, and a statically imported field is visible in the export too.
    const isInlinable = declaringScope || !this.resolver.wiring.hostClasses.has(scope.type!);
    return (isInlinable ? formatInlineValue(value) : undefined) ?? this.formatClassName(name, scope);
  }

  private formatQualifiedName(node: SyntaxNode, context: FormatContext): string {
    const [qualifier, member] = [node.children[0]!, node.children.at(-1)!];
    const hostClasses = this.findHostClasses(qualifier, context);
    const fieldName = node.type === "FieldAccess" ? this.copyField(getNodeText(member), hostClasses) : undefined;
    return fieldName ?? this.formatNode(qualifier, context) + node.file.sanitized.code.slice(qualifier.to, node.to);
  }

  private formatInvocation(node: SyntaxNode, context: FormatContext): string {
    const [name, receiver, argumentList] = [getMethodName(node), findReceiver(node), findChild(node, "ArgumentList")];
    const isLocalMethod = !receiver && context.isInClassBody && context.localNames.has(name);
    const methodName = isLocalMethod ? undefined : this.copyMethods(name, this.findHostClasses(receiver, context));
    return methodName && argumentList
      ? methodName + this.formatNode(argumentList, context)
      : this.formatChildren(node, context);
  }

  /** Qualifies the name of a host's nested class, or copies the class if the export could not access it. */
  private formatClassName(name: string, scope: Scope): string {
    const { program, wiring } = this.resolver;
    const type = program.findClass(name, scope.type);
    if (!type || wiring.hostClasses.has(type)) return name;
    const isInCompactFile = program.methods.some(
      (method) =>
        method.name === "main" && method.owner.name === WRAPPER_CLASS_NAME && method.node.file === type.node.file,
    );
    if (hasModifier(type.node, "private") || (isInCompactFile && !type.node.hasError)) {
      return this.addMember(type, name, () => [this.formatMember(type.node, type.outer)], true);
    }
    const { outer } = type;
    return outer && wiring.hostClasses.has(outer) ? `${this.formatClassName(outer.name, scope)}.${name}` : name;
  }

  private addMember(
    key: object,
    preferredName: string,
    formatTexts: (name: string) => string[],
    keepsName = false,
  ): string {
    if (!this.memberNames.has(key)) {
      const name = keepsName ? preferredName : this.names.reserveName(preferredName);
      this.memberNames.set(key, name);
      // Formatting adds the members that this one refers to, so a field follows the fields that initialize it.
      for (const text of formatTexts(name)) this.members.push({ name, text });
    }
    return this.memberNames.get(key)!;
  }

  /** Formats the declaration `node` as a private static member of the exported class. */
  private formatMember(node: SyntaxNode, owner: JavaClass | undefined, name?: string): string {
    const [modifiers, definition] = [findChild(node, "Modifiers"), findChild(node, "Definition")!];
    const replacements = new Map([[definition, name ?? getNodeText(definition)]]);
    if (modifiers) replacements.set(modifiers, hasModifier(node, "abstract") ? "abstract" : "");
    return `private static ${this.formatCode(node, new Scope(undefined, owner), replacements).trimStart()}`;
  }

  private formatField({ node, declarator, initializer }: JavaField, owner: JavaClass, name: string): string[] {
    const scope = new Scope(undefined, owner);
    const type = this.formatCode(findDeclaredType(node)!, scope);
    const text = this.formatCode(declarator, scope, new Map([[declarator.children[0]!, name]]));
    const isFinal = initializer && (hasModifier(node, "final") || node.type === "ConstantDeclaration");
    return [`private static ${isFinal ? "final " : ""}${type} ${text};`];
  }

  private copyField(name: string, hostClasses: JavaClass[]): string | undefined {
    const owner = hostClasses.find(({ fields }) => fields.has(name));
    const field = owner?.fields.get(name);
    if (!owner || !field || field.isInjected) return undefined;
    return this.addMember(field, name, (memberName) => [
      ...this.formatField(field, owner, memberName),
      ...owner.staticInitializers
        .filter((block) => iterateDescendants(block).some((node) => getNodeText(node) === name))
        .filter((block) => !this.memberNames.has(block) && this.memberNames.set(block, memberName))
        .map((block) => this.formatCode(block, new Scope(undefined, owner))),
    ]);
  }

  /** Copies every overload of the method `name`, except those that are overridden or that wire. */
  private copyMethods(name: string, hostClasses: JavaClass[]): string | undefined {
    const methods = [...new Set(hostClasses)].flatMap((type) =>
      type.methods.filter((method) => method.name === name && !this.resolver.wiring.containsWiring(method.body)),
    );
    if (methods.length === 0) return undefined;
    const overloads = Map.groupBy(methods, ({ parameters }) =>
      parameters.map((parameter) => getNodeText(findDeclaredType(parameter))).join(),
    );
    return this.addMember(methods[0]!, name, (memberName) =>
      [...overloads.values()].map(([method]) => this.formatMember(method!.node, method!.owner, memberName)),
    );
  }
}
