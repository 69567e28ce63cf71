import type { JavaClass, Method } from "./model";
import {
  findChild,
  findChildren,
  getDefinedName,
  getNodeText,
  getSimpleName,
  getTypeName,
  type JavaFile,
  type SyntaxNode,
} from "./syntax";

const TYPE_DECLARATIONS = ["ClassDeclaration", "InterfaceDeclaration", "EnumDeclaration", "RecordDeclaration"];
const TYPE_BODIES = ["ClassBody", "InterfaceBody", "EnumBody", "RecordBody"];

/** Excludes the packages of the JDK and of Storm's core API, which have no spouts, bolts or groupings. */
const FOREIGN_WILDCARD_IMPORT =
  /^(?!java\.|static|org\.apache\.storm\.(?:(?:topology(?:\.base)?|tuple|task|utils|generated)\.)?\*).*\*$/;

/** The library classes that topologies construct and often import by wildcard. */
const KNOWN_PACKAGES = [
  { pattern: /^(?:Properties|(?:Hash|Tree|LinkedHash)(?:Set|Map)|Random)$/, prefix: "java.util." },
  { pattern: /^BaseWindowedBolt$/, prefix: "org.apache.storm.topology.base." },
  { pattern: /^Config$/, prefix: "org.apache.storm." },
];

/** Converts `a.Outer.Inner` to `a.Outer$Inner`. By convention, only the name of a class starts with a capital. */
function toBinaryName(name: string): string {
  return name.replace(/(?<=^|\.)\p{Lu}.*/u, (classPath) => classPath.replaceAll(".", "$"));
}

/** Returns a package declaration's name with a trailing dot. Ignores syntax errors, such as "mvn package" in prose. */
function getPackagePrefix(node: SyntaxNode): string | undefined {
  const isPackage = node.type === "PackageDeclaration" && !node.hasError;
  return isPackage ? `${getNodeText(findChild(node, "ScopedIdentifier", "Identifier"))}.` : undefined;
}

/** The symbol table of the classes in the source files. */
export class Program {
  readonly methods: Method[] = [];
  private readonly classes = new Map<string, JavaClass[]>();
  private readonly anonymousClasses = new Map<SyntaxNode, JavaClass>();
  private readonly imports = new Map<JavaFile, string[]>();

  constructor(readonly files: JavaFile[]) {
    for (const file of files) {
      let prefix = "";
      const imports = findChildren(file.root, "ImportDeclaration").map((node) =>
        getNodeText(node).replace(/^import\s*|;$/g, ""),
      );
      // Storm's packages were renamed in 1.0.
      this.imports.set(
        file,
        imports.map((importPath) => importPath.trim().replace(/\bbacktype\.storm\b|^storm(?=\.)/, "org.apache.storm")),
      );
      for (const node of file.root.children) {
        prefix = getPackagePrefix(node) ?? prefix;
        if (TYPE_DECLARATIONS.includes(node.type)) this.declareClass(node, prefix, undefined);
      }
    }
  }

  private declareClass(node: SyntaxNode, prefix: string, outer: JavaClass | undefined): void {
    const name = getDefinedName(node);
    const supertypeClauses = findChildren(node, "Superclass", "SuperInterfaces", "ExtendsInterfaces");
    const supertypeNodes = supertypeClauses.flatMap(
      (parent) => (findChild(parent, "InterfaceTypeList") ?? parent).children,
    );
    const supertypes = supertypeNodes.map((type) => getSimpleName(getNodeText(type).split("<")[0]!));
    const sameNameClasses = this.classes.get(name) ?? [];
    // Merge declarations with the same binary name: tutorials split one class across snippets.
    const existingClass = sameNameClasses.find(({ binaryName }) => binaryName === prefix + name);
    const type = existingClass ?? this.createClass(node, name, prefix + name, outer, supertypes);
    if (!existingClass) this.classes.set(name, [...sameNameClasses, type]);
    this.methods.push(...this.addMembers(type, findChild(node, ...TYPE_BODIES)));
  }

  private createClass(
    node: SyntaxNode,
    name: string,
    binaryName: string,
    outer: JavaClass | undefined,
    supertypes: string[],
  ): JavaClass {
    return {
      name,
      node,
      binaryName,
      outer,
      supertypes,
      fields: new Map(),
      staticValues: new Map(),
      staticInitializers: [],
      methods: [],
      constants: new Map(),
      recordComponents: findChildren(findChild(node, "RecordHeader"), "RecordComponent").map(getDefinedName),
    };
  }

  private addMembers(owner: JavaClass, body: SyntaxNode | undefined): Method[] {
    const methods: Method[] = [];
    for (const node of body?.children.flatMap((member) =>
      member.type === "EnumBodyDeclarations" ? member.children : member,
    ) ?? []) {
      const name = getDefinedName(node);
      const block = findChild(node, "Block", "ConstructorBody");
      const modifiers = findChild(node, "Modifiers");
      if (TYPE_DECLARATIONS.includes(node.type)) this.declareClass(node, `${owner.binaryName}$`, owner);
      else if (node.type === "EnumConstant") owner.constants.set(name, node);
      else if (node.type === "StaticInitializer") owner.staticInitializers.push(node);
      else if (block)
        methods.push({
          name,
          node,
          owner,
          parameters: findChild(node, "FormalParameters")?.children ?? [],
          body: block,
        });
      for (const declarator of findChildren(node, "VariableDeclarator")) {
        owner.fields.set(getDefinedName(declarator), {
          node,
          declarator,
          initializer: findChild(declarator, "AssignOp") && declarator.children.at(-1),
          typeName: getTypeName(node),
          isStatic: node.type === "ConstantDeclaration" || Boolean(findChild(modifiers, "static")),
          isInjected: Boolean(findChild(modifiers, "Annotation")) && !findChild(modifiers, "final"),
        });
      }
    }
    owner.methods.push(...methods);
    return methods;
  }

  getAnonymousClass(body: SyntaxNode, supertype: string, outer: JavaClass | undefined): JavaClass {
    return this.anonymousClasses.getOrInsertComputed(body, () => {
      const type = this.createClass(body, "", supertype, outer, [getSimpleName(supertype)]);
      this.addMembers(type, body);
      return type;
    });
  }

  /** Finds the class `name`, preferring one nested in `referencingClass` or in its outer class. */
  findClass(name: string, referencingClass?: JavaClass): JavaClass | undefined {
    const sameNameClasses = this.classes.get(getSimpleName(name)) ?? [];
    const matchingClasses = sameNameClasses.filter(({ binaryName }) =>
      `.${binaryName.replaceAll("$", ".")}`.endsWith(`.${name}`),
    );
    return (
      matchingClasses.find(({ outer }) => outer && (outer === referencingClass || outer === referencingClass?.outer)) ??
      matchingClasses[0]
    );
  }

  /** Returns `type` followed by its transitive supertypes that are declared in the source files. */
  getTypeHierarchy(type: JavaClass | undefined): JavaClass[] {
    const hierarchy = new Set(type ? [type] : []);
    for (const currentClass of hierarchy) {
      for (const name of currentClass.supertypes) hierarchy.add(this.findClass(name, currentClass) ?? currentClass);
    }
    return [...hierarchy];
  }

  /** Returns the classes from which `file` may statically import `field`. */
  findStaticImportSources(field: string, file: JavaFile): JavaClass[] {
    const staticImports = this.getImports(file).filter((importPath) => importPath.startsWith("static"));
    const paths = staticImports.map((importPath) => importPath.split(".").reverse());
    return paths.flatMap(([member, type = ""]) =>
      member === "*" || member === field ? (this.findClass(type) ?? []) : [],
    );
  }

  get classNames(): string[] {
    return [...this.classes.keys()];
  }

  getImports(file: JavaFile): string[] {
    return this.imports.get(file)!;
  }

  /** Returns the package name of `file` with a trailing dot. */
  getFilePackagePrefix(file: JavaFile): string | undefined {
    return file.root.children.map(getPackagePrefix).find(Boolean);
  }

  /** Returns true if a class that `file` neither declares nor imports by name may be from another package. */
  private hasForeignWildcardImport(file: JavaFile): boolean {
    return this.getImports(file).some((importPath) => FOREIGN_WILDCARD_IMPORT.test(importPath));
  }

  /** Returns true if the resolved `className` is unqualified only because `file` has wildcard imports. */
  isPackageUnknown(className: string, file: JavaFile): boolean {
    return (
      !className.includes(".") && !this.findClass(className.replaceAll("$", ".")) && this.hasForeignWildcardImport(file)
    );
  }

  /** Returns the binary name of the class `name`, without a package if that cannot be determined. */
  resolveQualifiedName(name: string, file: JavaFile, referencingClass?: JavaClass): string {
    const [head = "", ...nested] = name.split(".");
    const matchingImport = this.getImports(file).find((importPath) => importPath.endsWith(`.${head}`));
    if (matchingImport) return toBinaryName([matchingImport.replace(/^static\s+/, ""), ...nested].join("."));
    const knownPackage = KNOWN_PACKAGES.find(({ pattern }) => pattern.test(head))?.prefix;
    if (knownPackage && !this.findClass(name, referencingClass)) return toBinaryName(knownPackage + name);
    const declaredName = this.findClass(name, referencingClass)?.binaryName;
    const packagePrefix = this.getFilePackagePrefix(file);
    const isLocal = packagePrefix && /^[^a-z]/.test(name) && !this.hasForeignWildcardImport(file);
    return declaredName ?? (isLocal ? `${packagePrefix}${toBinaryName(name)}` : toBinaryName(name));
  }

  /** Returns the statements outside any class, which occur in pasted snippets. */
  getTopLevelStatements(): SyntaxNode[] {
    return this.files.flatMap(({ root }) => root.children.filter(({ type }) => !TYPE_DECLARATIONS.includes(type)));
  }
}
