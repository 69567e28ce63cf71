import { findSyntheticKeySources, findUpstreamComponents } from "@tuplescope/analysis";
import { getDataColumns, type StandInConfig } from "@tuplescope/components";
import { findAssumptions, type ResolvedComponent } from "@tuplescope/topology";
import { runCommand } from "../../state/commands/commands";
import { useDesign } from "../../state/design/store";
import { setSelection, showInspector, useUi } from "../../state/view/store";
import { showNotification } from "../../ui/notifications/notify";
import { importExportMessages } from "./messages";

function hasNoData({ definition, config }: ResolvedComponent): boolean {
  return !!definition?.isStandIn && !!config && getDataColumns(config as StandInConfig).length === 0;
}

/**
 * Leads to the next step in replacing the synthetic keys of the selected bolt, or else of the first that has any. If no
 * data reaches the component that invents them, it asks for a file for the spout upstream. Otherwise it selects that
 * component, whose inspector maps its fields.
 */
export function supplyKeys(): void {
  const { topology } = useDesign.getState();
  const { components, edges } = useUi.getState().selection;
  const assumptions = findAssumptions(topology);
  const id = [
    ...components,
    ...edges.map((index) => topology.edges[index]!.source.to),
    ...assumptions.components.keys(),
  ].find((candidate) => assumptions.components.get(candidate) === "syntheticKeys");
  if (id === undefined) return void showNotification(importExportMessages.noSyntheticKeys());
  const bolt = topology.components.get(id)!;
  const [inventor = bolt] = bolt.inputs.flatMap((edge) => [...findSyntheticKeySources(edge, assumptions).keys()]);
  const candidates = [inventor, ...findUpstreamComponents(inventor)];
  const spout = candidates.find(({ definition }) => definition?.kind === "spout");
  const needsFile = spout && (candidates.every(hasNoData) || (spout === inventor && !spout.definition!.isStandIn));
  setSelection({ components: [needsFile ? spout.id : inventor.id] });
  showInspector();
  if (needsFile && spout.definition!.dataFile) runCommand("use-data");
}
