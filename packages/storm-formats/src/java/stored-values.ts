import type { Json } from "@tuplescope/core";
import { applyPatch } from "@tuplescope/topology";
import type { ImportedObject } from "../parsed-topology/model";
import { FIELDS_CLASS } from "../parsed-topology/storm-names";
import { listUnresolved, VALUE_TAGS } from "../parsed-topology/value-tags";
import { formatDouble } from "../text/java";
import { formatExcerpt } from "../text/lines";
import type { AbstractValue, Instance } from "./model";
import { formatAbstractValue, getInstance } from "./values";

/** Keeps a description within a design's nesting limit, and ends a cycle of references. */
const MAX_DEPTH = 8;
const MAX_NODES = 2000;

/** Thrown for a value that Flux has no way to construct. */
class InexpressibleError extends Error {}

function createUnresolved(value: AbstractValue): Json {
  return { [VALUE_TAGS.unresolved]: value.valueName ?? value.assumption ?? formatExcerpt(formatAbstractValue(value)) };
}

/** Converts abstract values to the form that a design stores for export to Flux. */
class ValueDescriber {
  private remainingNodes = MAX_NODES;

  /** @param allowsObjects False for config, which holds only plain data. */
  constructor(private readonly allowsObjects: boolean) {}

  describeValue(value: AbstractValue, depth: number): Json {
    if (depth > MAX_DEPTH || --this.remainingNodes < 0) throw new InexpressibleError();
    if (value.assumption) return createUnresolved(value);
    switch (value.kind) {
      case "constant":
        // Flux crashes on a null argument, and does not convert to `char`.
        if (this.allowsObjects && (value.value === null || value.isCharacter)) throw new InexpressibleError();
        if (value.isFloatingPoint) return { [VALUE_TAGS.number]: formatDouble(Number(value.value)) };
        return value.exactDigits ? { [VALUE_TAGS.number]: value.exactDigits } : value.value;
      case "list": {
        const items = value.items.map((item) => this.describeValue(item, depth + 1));
        return value.isFields ? { [VALUE_TAGS.object]: { className: FIELDS_CLASS, args: [items] } } : items;
      }
      case "object":
        return value.instance.enumName ?? this.describeNestedInstance(value.instance, depth + 1);
      case "unknown":
        return this.describeUnknown(value, depth);
      default:
        throw new InexpressibleError();
    }
  }

  private describeUnknown(value: AbstractValue & { kind: "unknown" }, depth: number): Json {
    // Flux cannot call a method for its result, as the builder pattern needs.
    if (value.isLambda || /\.build\(\)$/.test(value.valueName ?? "")) throw new InexpressibleError();
    // Flux converts a string to an enum constant. Another class's constant may be of any type.
    const [, timeUnit] = /\bTimeUnit\.([A-Z]+)$/.exec(value.text) ?? [];
    if (timeUnit) return timeUnit;
    const { instance } = value;
    const object =
      this.allowsObjects && instance && catchInexpressible(() => this.describeNestedInstance(instance, depth + 1));
    // Where a factory's result was configured in an unknown way, no plain value can stand for it.
    if (!object && instance?.entries.size) throw new InexpressibleError();
    return object && listUnresolved(object).length === 0 ? object : createUnresolved(value);
  }

  private describeNestedInstance(instance: Instance, depth: number): Json {
    if (!/(?:Map|(?:^|storm\.)Config)$/.test(instance.className) || instance.type || instance.factory) {
      if (!this.allowsObjects) throw new InexpressibleError();
      return { [VALUE_TAGS.object]: this.describeInstance(instance, depth) as Json };
    }
    const plainDescriber = this.allowsObjects ? new ValueDescriber(false) : this;
    const entries = [...instance.entries].map(([key, { value, isOpaque }]) => {
      if (isOpaque || Object.values<string>(VALUE_TAGS).includes(key)) throw new InexpressibleError();
      return [key, plainDescriber.describeValue(value, depth)];
    });
    return Object.fromEntries(entries);
  }

  /** Describes `args`. The arguments for a variable-arity parameter of `method` become the list that Flux needs. */
  private describeArguments({ type }: Instance, method: string, args: AbstractValue[], depth: number): Json[] {
    const overloads = type?.methods.filter(({ name }) => name === method) ?? [];
    const { parameters = [] } =
      overloads.find(({ parameters }) => parameters.length === args.length) ?? overloads.at(-1) ?? {};
    const fixedCount = parameters.length - 1;
    const values = args.map((arg) => this.describeValue(arg, depth));
    return parameters.at(-1)?.type === "SpreadParameter" && args[fixedCount]?.kind !== "list"
      ? [...values.slice(0, fixedCount), values.slice(fixedCount)]
      : values;
  }

  describeInstance(instance: Instance, depth: number): ImportedObject {
    const { className, type, factory, args, calls, properties, entries, enclosingScope } = instance;
    if (enclosingScope || entries.values().some(({ isOpaque }) => isOpaque)) throw new InexpressibleError();
    const methods = calls.map((call) => ({
      ...call,
      args: this.describeArguments(instance, call.name, call.args, depth),
    }));
    const fields = properties.map(({ name, value }) => ({ name, value: this.describeValue(value, depth) }));
    return applyPatch<ImportedObject>(
      { className, args: this.describeArguments(instance, type?.name ?? "", args, depth) },
      {
        factory,
        isPackageUnknown: instance.isPackageUnknown || undefined,
        properties: fields.length > 0 ? fields : undefined,
        methods: methods.length > 0 ? methods : undefined,
      },
    );
  }
}

function catchInexpressible<Result>(describe: () => Result): Result | undefined {
  try {
    return describe();
  } catch (error) {
    if (error instanceof InexpressibleError) return undefined;
    throw error;
  }
}

/** Describes a count or a config value. One that is not plain data is unresolved. */
export function describePlainValue(value: AbstractValue): Json {
  const description = catchInexpressible(() => new ValueDescriber(false).describeValue(value, 0));
  return description === undefined ? { [VALUE_TAGS.unresolved]: formatExcerpt(value.java || "…") } : description;
}

/** Returns the Java expression for the object `value` and, if Flux can construct it, its description. */
export function describeObject(value: AbstractValue): ImportedObject {
  const instance = getInstance(value);
  const java = value.java || (value.kind === "unknown" && value.text !== "…" ? value.text : undefined);
  const description =
    instance && !value.assumption && catchInexpressible(() => new ValueDescriber(true).describeInstance(instance, 0));
  return applyPatch<ImportedObject>(description || {}, { className: instance?.className, java });
}
