import type { Message } from "@tuplescope/core";
import type { ResolvedComponent, ResolvedEdge } from "@tuplescope/topology";
import { truncateList } from "../format";
import { getKeyFieldNames, routesByKey } from "../routing";
import { adviceMessages } from "./messages";

function removeDuplicates(labels: Message[]): Message[] {
  return [...new Map(labels.map((label) => [JSON.stringify(label), label])).values()];
}

/** Returns a list parameter with the distinct groupings of the bolt's inputs. */
export function describeInputGroupings({ inputs }: ResolvedComponent) {
  const labels = inputs.map((edge) => {
    const grouping = edge.groupingDefinition.inlineLabel;
    return routesByKey(edge)
      ? adviceMessages.groupingOnFields({ grouping, fields: { sequence: getKeyFieldNames(edge) } })
      : grouping;
  });
  return truncateList(removeDuplicates(labels));
}

/** Returns one label if all inputs name their key fields alike, and otherwise a label for each input. */
export function describeInputKeys(
  { inputs }: ResolvedComponent,
  getFieldNames: (edge: ResolvedEdge) => string[],
): Message[] {
  const keyLabels = removeDuplicates(
    inputs.map((edge) => adviceMessages.key({ fields: { sequence: getFieldNames(edge) } })),
  );
  if (keyLabels.length === 1) return keyLabels;
  return inputs.map((edge) =>
    adviceMessages.inputKey({ fields: { sequence: getFieldNames(edge) }, senderId: edge.source.from }),
  );
}
