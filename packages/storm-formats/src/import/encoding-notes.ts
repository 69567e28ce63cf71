import type { ImportNote } from "../notes";
import { isMisdecodedUtf8 } from "../properties";
import { importMessages } from "./messages";
import type { ImportOptions } from "./model";

/** Returns a note for each of the properties `names` whose value was saved as UTF-8. */
export function createEncodingNotes(names: string[], { properties }: ImportOptions): ImportNote[] {
  return names.flatMap((name) =>
    isMisdecodedUtf8(properties?.get(name) ?? "") ? { message: importMessages.misdecodedProperty({ name }) } : [],
  );
}
