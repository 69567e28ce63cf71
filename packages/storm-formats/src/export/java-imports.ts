import { InputError } from "@tuplescope/core";
import { exportMessages } from "./messages";

const IMPORT_PATTERN = /^(?:static |module )?[\p{L}\p{N}_$.]+(?:\.\*)?$/u;
const CLASS_NAME_PATTERN = /^[\p{L}_$][\p{L}\p{N}_$]*(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*$/u;

/**
 * Converts the binary name `className` to its source form (`Outer$Inner` to `Outer.Inner`).
 * @throws InputError if `className` is not a valid class name, because identifiers cannot be escaped.
 */
function formatClassReference(className: string): string {
  if (!CLASS_NAME_PATTERN.test(className))
    throw new InputError(exportMessages.invalidClassName({ className: JSON.stringify(className) }));
  return className.replace(/(?<=[^.])\$(?=\p{L})/gu, ".");
}

/** The imports of a Java file, collected while its source is written. */
export class JavaImports {
  /** Maps each simple name to the first fully qualified name that uses it. */
  private readonly qualifiedNames = new Map<string, string>();
  private readonly wildcardAndStaticImports = new Set<string>();

  /** Imports `className` and returns its simple name, or its qualified name if the simple name is already in use. */
  importClass(className: string): string {
    const qualifiedName = formatClassReference(className);
    const simpleName = qualifiedName.slice(qualifiedName.lastIndexOf(".") + 1);
    return this.qualifiedNames.getOrInsert(simpleName, qualifiedName) === qualifiedName ? simpleName : qualifiedName;
  }

  /** Adds an import from the original source. Ignores a `path` that is not a valid import. */
  addImport(path: string): void {
    if (!IMPORT_PATTERN.test(path)) return;
    if (path.endsWith("*") || path.includes(" ")) this.wildcardAndStaticImports.add(path);
    else this.importClass(path);
  }

  formatImports(): string[] {
    // A class in the default package needs no import.
    const packagedClasses = [...this.qualifiedNames.values()].filter((name) => name.includes("."));
    return [...packagedClasses, ...this.wildcardAndStaticImports].sort().map((path) => `import ${path};`);
  }
}
