import { InputError } from "@tuplescope/core";
import { exportMessages } from "./messages";

/** The values that the user gives at export, for what the source leaves open, by name. */
export type ExportValues = ReadonlyMap<string, string>;

/** Looks up the values that an export needs, and collects the missing names so that one error lists them all. */
export class ValueRequests {
  private readonly missingNames = new Set<string>();

  constructor(readonly values: ExportValues = new Map()) {}

  requestValue(name: string): string | undefined {
    if (!this.values.has(name)) this.missingNames.add(name);
    return this.values.get(name);
  }

  /** @throws InputError if a requested value is missing. Its `names` parameter lists them. */
  assertComplete(): void {
    const names = [...this.missingNames];
    if (names.length > 0) throw new InputError(exportMessages.valuesRequired({ count: names.length, names }));
  }
}
