import type { Control } from "@tuplescope/pages";
import type { Design } from "@tuplescope/topology";
import { controlTexts as texts } from "./messages";

export function getControlLabel(control: Control, { edges }: Design): string {
  if (control.type === "speed") return texts.speed();
  if (control.type === "tasks") return texts.tasks({ id: control.componentId });
  const { from, to, stream } = edges[control.edgeIndex]!;
  return stream === undefined ? texts.grouping({ from, to }) : texts.streamGrouping({ from, to, stream });
}
