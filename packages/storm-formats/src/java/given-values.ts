import { parsePlainScalar } from "../flux/scalars";
import type { AbstractValue } from "./model";
import { getSimpleName } from "./syntax";
import { createInteger } from "./values";

/** @param isText True if the value is known to be a String. Otherwise `text` decides its type. */
export function parseGivenValue(text: string, isText: boolean): AbstractValue {
  const value = isText || !/^(?:true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?)$/.test(text) ? text : parsePlainScalar(text);
  return typeof value === "bigint"
    ? createInteger(value)
    : { kind: "constant", value, isFloatingPoint: typeof value === "number" };
}

/** The values that the user gives for expressions that the source does not resolve. */
export class GivenValues {
  /** The names whose values were found. */
  readonly usedNames = new Set<string>();

  constructor(private readonly values: ReadonlyMap<string, string>) {}

  get isEmpty(): boolean {
    return this.values.size === 0;
  }

  /** Returns the value that was given for `name`. A qualified constant also matches its simple name. */
  findValue(name: string, isText = false): AbstractValue | undefined {
    const text =
      this.values.get(name) ??
      (/^[\w.]+\.[A-Z][A-Z\d_]*$/.test(name) ? this.values.get(getSimpleName(name)) : undefined);
    if (text === undefined) return undefined;
    this.usedNames.add(name);
    return { ...parseGivenValue(text, isText), valueName: name, isGiven: true };
  }
}
