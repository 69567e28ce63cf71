import type { Definition } from "./api/definition";
import { CATALOG } from "./definitions";

export function findDefinition(type: string): Definition | undefined {
  return CATALOG.find((definition) => definition.type === type);
}
