import type { KeyText } from "@tuplescope/metrics";
import type { Design } from "@tuplescope/topology";

export interface Example {
  title: string;
  summary: string;
  design: Design;
  /** The initial view: the index of the selected edge, the followed key, and the panel tab. */
  edge?: number;
  key?: KeyText;
  tab?: string;
}

/** Above the components, whose layout starts at the origin. */
const NOTE_POSITION = { x: 0, y: -96 };

export function createAnnotatedDesign(name: string, note: string, design: Design): Design {
  return { name, ...design, notes: [{ text: note, position: NOTE_POSITION }] };
}
