import { isScalar } from "yaml";
import type { FluxNode } from "../flux/file";
import { getPlaceholderName, isSecretName, PlaceholderResolver, splitAtPlaceholders } from "../flux/placeholders";
import { parsePlainScalar, unquoteScalar } from "../flux/scalars";
import { formatDouble, formatJavaInteger, formatJavaLiteral, formatMethod } from "../text/java";
import type { ValueRequests } from "./value-requests";

/** The member that reads a placeholder's value when the exported class runs. */
export const PLACEHOLDER_READER = {
  name: "getPlaceholder",
  text: formatMethod("private static String getPlaceholder(String name)", [
    'String value = name.startsWith("ENV-") ? System.getenv(name.substring(4)) : System.getProperty(name);',
    'return java.util.Objects.requireNonNull(value, "Set the system property or environment variable " + name);',
  ]).join("\n"),
};

/** Writes Flux scalars as Java. A placeholder becomes its value, or else a lookup if its type is known. */
export class ScalarWriter {
  private readonly resolver: PlaceholderResolver;

  constructor(
    storedValues: ReadonlyMap<string, string>,
    private readonly requests: ValueRequests,
  ) {
    this.resolver = new PlaceholderResolver(new Map([...storedValues, ...requests.values]));
  }

  /** Substitutes the known placeholders. The result has text at even indexes, and unresolved names at odd ones. */
  private substitute(text: string): string[] {
    const parts = [""];
    for (const [index, part] of splitAtPlaceholders(text).entries()) {
      const value = index % 2 === 0 ? part : this.resolver.findValue(getPlaceholderName(part));
      if (value === undefined) parts.push(getPlaceholderName(part), "");
      else parts[parts.length - 1] += value;
    }
    return parts;
  }

  private formatConcatenation(parts: string[]): string {
    const operands = parts.flatMap((part, index) => {
      if (index % 2 === 1) return `${PLACEHOLDER_READER.name}(${formatJavaLiteral(part)})`;
      return part || parts.length === 1 ? formatJavaLiteral(part) : [];
    });
    return operands.join(" + ");
  }

  /** Returns the text of the scalar `node` with its placeholders. */
  private getRawText({ node, file }: FluxNode): string {
    return isScalar(node) ? file.masks.unmaskText(node.source ?? String(node.value)) : "";
  }

  formatText(text: string): string {
    return this.formatConcatenation(this.substitute(text));
  }

  /** Returns the text of `node` for a class or a method name, which Java needs at compile time. */
  resolveIdentifier(node: FluxNode): string {
    const parts = this.substitute(this.getRawText(node));
    return parts
      .map((part, index) => (index % 2 === 0 ? part : (this.requests.requestValue(part) ?? "Unknown")))
      .join("");
  }

  formatCount(node: FluxNode): string {
    const parts = this.substitute(this.getRawText(node));
    const value = parts.length === 1 ? parsePlainScalar(parts[0]!) : undefined;
    if (value === null) return "null";
    return typeof value === "bigint"
      ? formatJavaInteger(value)
      : `Integer.parseInt(${this.formatConcatenation(parts)})`;
  }

  /** Returns the text of `node` if it is one unquoted placeholder whose value is a YAML list or map. */
  findCollectionText(node: FluxNode): string | undefined {
    const [text, ...rest] = this.substitute(this.getRawText(node));
    return node.isPlain && rest.length === 0 && /^[[{]/.test(text!) && text !== this.getRawText(node)
      ? text
      : undefined;
  }

  /** Formats the scalar `node` with the type that Flux gives it. */
  formatScalar(node: FluxNode): string {
    if (!node.exists) return "null";
    const parts = this.substitute(this.getRawText(node));
    if (!node.isPlain) return this.formatConcatenation(parts);
    if (parts.length > 1) {
      // The value's text decides the type, unless other text or the name shows that it is a string.
      const isString = parts.some((part, index) => (index % 2 === 0 ? /[^\d.+-]/.test(part) : isSecretName(part)));
      if (!isString) for (const name of parts.filter((_, index) => index % 2 === 1)) this.requests.requestValue(name);
      return this.formatConcatenation(parts);
    }
    const value = unquoteScalar(parts[0]!) ?? parsePlainScalar(parts[0]!);
    if (typeof value === "bigint") return formatJavaInteger(value);
    return typeof value === "number" ? formatDouble(value) : formatJavaLiteral(value);
  }
}
