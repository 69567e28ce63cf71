import { InputError, type Json, type Message } from "@tuplescope/core";
import { generateUniqueName, importedObjectSchema } from "@tuplescope/topology";
import { parsePlainScalar } from "../flux/scalars";
import type { ImportedObject } from "../parsed-topology/model";
import { FIELDS_CLASS } from "../parsed-topology/storm-names";
import { readTag } from "../parsed-topology/value-tags";
import { formatInline, formatSection } from "../text/yaml";
import { ValueRequests } from "./value-requests";

/** Formats the scalar `text` so that it keeps the type that YAML gives it: a number, a boolean, or else a string. */
function formatTypedScalar(text: string): string {
  const value = parsePlainScalar(text);
  return value === null || typeof value === "string" ? formatInline(text) : text;
}

function containsObject(value: Json): boolean {
  return Array.isArray(value) ? value.some(containsObject) : readTag(value, "object") !== undefined;
}

/** Writes stored Java values as Flux. Flux passes an object only by reference, so each nested one becomes a component. */
export class FluxObjectRegistry {
  private readonly idsByDefinition = new Map<string, string>();
  /** The new entries of `components`, each after those that it refers to. */
  readonly entries: string[][] = [];

  constructor(
    readonly requests = new ValueRequests(),
    private readonly reservedIds: string[] = [],
  ) {}

  private getOrCreateId(preferredId: string, lines: string[]): string {
    return this.idsByDefinition.getOrInsertComputed(lines.join("\n"), () => {
      const id = generateUniqueName(preferredId, [...this.reservedIds, ...this.idsByDefinition.values()]);
      this.entries.push([`id: ${formatInline(id)}`, ...lines]);
      return id;
    });
  }

  getOrCreateFieldsId(fields: string[]): string {
    return this.getOrCreateId(`${fields.join("-")}-fields`, [
      `className: ${FIELDS_CLASS}`,
      `constructorArgs: ${formatInline([fields])}`,
    ]);
  }

  /** Formats plain data, in which a number keeps its digits and an unresolved value is requested from the user. */
  formatValue(value: Json): string {
    const [digits, name] = [readTag(value, "number"), readTag(value, "unresolved")];
    if (digits !== undefined) return formatTypedScalar(String(digits));
    if (name !== undefined) return formatTypedScalar(this.requests.requestValue(String(name)) ?? "");
    if (Array.isArray(value)) return `[${value.map((item) => this.formatValue(item)).join(", ")}]`;
    if (typeof value !== "object" || value === null) return formatInline(value);
    const pairs = Object.entries(value).map(([key, item]) => `${formatInline(key)}: ${this.formatValue(item)}`);
    return `{ ${pairs.join(", ")} }`;
  }

  /** Returns the id of the component for `value`, or undefined if `value` is not an object. */
  private findReference(value: Json, refusal: Message): string | undefined {
    if (readTag(value, "object") === undefined) return undefined;
    const { data: object = {} } = importedObjectSchema.safeParse(readTag(value, "object"));
    const lines = this.formatObject(object, refusal);
    return this.getOrCreateId(
      object
        .className!.split(/[.$]/)
        .at(-1)!
        .replace(/^./, (letter) => letter.toLowerCase()),
      lines,
    );
  }

  private formatArgument(value: Json, refusal: Message): string {
    const ref = this.findReference(value, refusal);
    if (ref !== undefined) return formatInline({ ref });
    const items = Array.isArray(value) ? value : [];
    const reflist = items.flatMap((item) => this.findReference(item, refusal) ?? []);
    if (reflist.length > 0 && reflist.length === items.length) return formatInline({ reflist });
    if (containsObject(value)) throw new InputError(refusal);
    return this.formatValue(value);
  }

  /**
   * Formats the keys of the ObjectDef that constructs `object`.
   * @throws InputError with `refusal` if Flux cannot construct it.
   */
  formatObject(
    { className, isPackageUnknown, java, args, factory, properties = [], methods = [] }: ImportedObject,
    refusal: Message,
  ): string[] {
    if (className === undefined || (java !== undefined && !args)) throw new InputError(refusal);
    const formatArguments = (key: string, values: unknown[] = []) =>
      values.length > 0
        ? [`${key}: [${values.map((value) => this.formatArgument(value as Json, refusal)).join(", ")}]`]
        : [];
    const formatProperty = (value: Json) => {
      const ref = this.findReference(value, refusal);
      if (ref !== undefined) return `ref: ${formatInline(ref)}`;
      if (containsObject(value)) throw new InputError(refusal);
      return `value: ${this.formatValue(value)}`;
    };
    return [
      `className: ${formatInline((isPackageUnknown && this.requests.requestValue(`${className}.class`)) || className)}`,
      ...(factory === undefined ? [] : [`factory: ${formatInline(factory)}`]),
      ...formatArguments(factory === undefined ? "constructorArgs" : "factoryArgs", args),
      ...formatSection(
        "properties",
        properties.map(({ name, value }) => [`name: ${formatInline(name)}`, formatProperty(value as Json)]),
      ),
      ...formatSection(
        "configMethods",
        methods.map((call) => [`name: ${formatInline(call.name)}`, ...formatArguments("args", call.args)]),
      ),
    ];
  }
}
