import { GROUPINGS_BY_ROLE } from "@tuplescope/components";
import {
  disableLoadAwareShuffle,
  type Fix,
  getSettings,
  hasCustomGrouping,
  type ResolvedComponent,
  type ResolvedEdge,
  type Topology,
} from "@tuplescope/topology";
import { applyVariant } from "../compare/variants";
import type { Finding, RuleContext } from "./advice";
import { addEvenShuffle } from "./fixes";
import { describeInputGroupings } from "./input-labels";
import { adviceMessages } from "./messages";

const MIN_TUPLE_COUNT = 200;

/** Returns the inputs of `bolt` whose grouping prefers the sender's worker. */
export function findLocalInputs({ inputs }: ResolvedComponent, { design }: Topology): ResolvedEdge[] {
  const { loadAwareShuffle } = getSettings(design);
  return inputs.filter(
    ({ source, groupingDefinition: { prefersLocal, isRoundRobin } }) =>
      !hasCustomGrouping(source) && (prefersLocal || (isRoundRobin && loadAwareShuffle)),
  );
}

/** Returns the fix that makes `localInputs` spread their tuples over all workers. */
export function createEvenShuffleFix(localInputs: readonly ResolvedEdge[], { design }: Topology): Fix {
  const regroupedInputs = localInputs.filter(({ groupingDefinition }) => groupingDefinition.prefersLocal);
  if (regroupedInputs.length === 0) return { label: adviceMessages.evenShuffleFix(), apply: disableLoadAwareShuffle };
  const shuffleFix: Fix = {
    label: adviceMessages.shuffleFix(),
    apply: (originalDesign) =>
      regroupedInputs.reduce(
        (result, { index }) => applyVariant(result, index, { grouping: GROUPINGS_BY_ROLE.even }),
        originalDesign,
      ),
  };
  return getSettings(design).loadAwareShuffle ? addEvenShuffle(shuffleFix) : shuffleFix;
}

/** Reports the tasks that are idle because a shuffle keeps tuples in their senders' workers. */
export function checkLocalShuffle({ bolt, boltStats, topology }: RuleContext): Finding | undefined {
  const { remoteIdleTaskCount, receivedCount, loads } = boltStats;
  if (remoteIdleTaskCount === 0 || receivedCount < MIN_TUPLE_COUNT) return undefined;
  const localInputs = findLocalInputs(bolt, topology);
  if (localInputs.length === 0) return undefined;
  return {
    kind: "local-shuffle",
    message: adviceMessages.localShuffle({
      id: bolt.id,
      groupings: describeInputGroupings({ ...bolt, inputs: localInputs }),
      idleTaskCount: remoteIdleTaskCount,
      taskCount: loads.length,
    }),
    metric: "idleTasks",
    candidateFixes: [[createEvenShuffleFix(localInputs, topology)]],
  };
}
