import { type Message, sumValues } from "@tuplescope/core";
import { computeSkew, type Report } from "@tuplescope/metrics";
import { type Assumptions, findAssumptions, type ResolvedComponent, type Topology } from "@tuplescope/topology";
import { joinSentences } from "../format";
import { analysisMessages } from "../messages";
import { getRouteAssumption } from "../routing";
import { findSyntheticKeySources } from "../synthetic-keys";

/** Says why the loads of `bolt` are not measurements, and how to make them so. Undefined if they are. */
export function describeUnmeasuredSkew(
  { id, inputs }: ResolvedComponent,
  assumptions: Assumptions,
): Message | undefined {
  const edge = inputs.find((input) => getRouteAssumption(input, assumptions));
  if (!edge) return undefined;
  const params = { id, senderId: edge.source.from };
  const assumption = getRouteAssumption(edge, assumptions)!;
  if (assumption === "customGrouping") return analysisMessages.skewOfCustomGrouping(params);
  if (assumption === "standInDirectEmit") return analysisMessages.skewOfStandInDirectEmit(params);
  const remedies = [...findSyntheticKeySources(edge, assumptions)].map(([source, fields]) =>
    (source.definition!.dataFile ? analysisMessages.dataFileRemedy : analysisMessages.scriptRemedy)({
      id: source.id,
      fields: [...fields],
      fieldCount: fields.size,
      example: `"${source.id}.${[...fields][0]}=host(line)"`,
    }),
  );
  return joinSentences(analysisMessages.skewOfSyntheticKeys(params), ...remedies);
}

/**
 * Returns one message for each bolt whose busiest task executed more than its limit times the mean, or might with
 * real data, because its routes rest on an assumption.
 * @param getMaxSkew Returns a bolt's limit, or undefined if it has none.
 */
export function findSkewViolations(
  { tasks }: Pick<Report, "tasks">,
  topology: Topology,
  getMaxSkew: (id: string) => number | undefined,
): Message[] {
  const assumptions = findAssumptions(topology);
  return [...topology.components.values()].flatMap((bolt) => {
    const { id } = bolt;
    const maxSkew = getMaxSkew(id);
    if (maxSkew === undefined) return [];
    const componentTasks = tasks.filter(({ component }) => component === id);
    const loads = componentTasks.map(({ executed }) => executed);
    const unmeasuredDescription = loads.length > 1 ? describeUnmeasuredSkew(bolt, assumptions) : undefined;
    if (unmeasuredDescription) return unmeasuredDescription;
    const skew = computeSkew(loads) ?? 0;
    if (skew <= maxSkew) return [];
    const busiestTask = componentTasks[loads.indexOf(Math.max(...loads))]!;
    return analysisMessages.maxSkewExceeded({
      id,
      taskId: busiestTask.id,
      taskLoad: busiestTask.executed,
      totalLoad: sumValues(loads),
      // Rounds up, so that the printed ratio never equals `maxSkew`.
      skew: Math.ceil(skew * 100 - 1e-9) / 100,
      maxSkew,
    });
  });
}
