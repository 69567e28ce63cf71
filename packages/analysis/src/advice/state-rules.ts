import { GROUPINGS_BY_ROLE } from "@tuplescope/components";
import { formatCount, getLocale, sumValues } from "@tuplescope/core";
import { findMergeBolt, type ResolvedComponent, type ResolvedEdge } from "@tuplescope/topology";
import { formatKey, truncateList } from "../format";
import {
  colocatesKeys,
  getStateInputs,
  hasDeclaredStateKey,
  hasScriptState,
  isUnmergedCounter,
  mergesPartialCounts,
} from "../keyed-state";
import { getKeyFieldNames, routesByCode, splitsKeys } from "../routing";
import type { Finding, FixAlternatives, RuleContext } from "./advice";
import {
  createFieldsGroupingFix,
  createGroupingEdit,
  createMergeEdit,
  createTaskCountEdit,
  createTaskCountFix,
} from "./fixes";
import { describeInputGroupings } from "./input-labels";
import { adviceMessages } from "./messages";

/** From this tuple count, a grouping that ignores the key is reported even if no split key was detected. */
const MIN_TUPLE_COUNT = 200;

/** A downstream script or stand-in is opaque, and may merge the partial results. */
function hasOpaqueSubscriber({ outputs }: ResolvedComponent): boolean {
  return outputs.some(({ to }) => to!.definition!.runsInSandbox || to!.definition!.isStandIn);
}

/** Reports a stateful bolt whose grouping sends tuples with the same state key to different tasks. */
export function checkSplitState({
  bolt,
  boltStats: { split, loads },
  findActiveAdvice,
}: RuleContext): Finding | undefined {
  const { id, inputs, stateKeyFields } = bolt;
  if (!stateKeyFields || colocatesKeys(bolt) || findMergeBolt(bolt)) return undefined;
  if (isUnmergedCounter(bolt) && hasOpaqueSubscriber(bolt)) return undefined;
  const isUnmergedPartialKey = isUnmergedCounter(bolt) && inputs.some(splitsKeys);
  const kind = isUnmergedPartialKey ? "no-merge" : "split-keys";
  // A fields grouping on another field, a direct emit or a script may still colocate equal keys: each needs a detected split.
  const ignoresKey =
    (hasDeclaredStateKey(bolt) && !inputs.some(routesByCode)) ||
    getStateInputs(bolt).some(
      ({ groupingDefinition: { colocatesKeys, routesBy } }) =>
        !colocatesKeys && routesBy !== "sender" && routesBy !== "code",
    );
  const activeTaskCount = loads.filter((load) => load > 0).length;
  if (!split && !findActiveAdvice(kind) && !(ignoresKey && activeTaskCount > 1 && sumValues(loads) >= MIN_TUPLE_COUNT))
    return undefined;

  const groupings = describeInputGroupings(bolt);
  const values = truncateList(split?.partialValues.map((partialValue) => formatCount(Number(partialValue))) ?? []);
  if (stateKeyFields.length === 0) {
    const params = { id, groupings, taskCount: activeTaskCount };
    const applyGrouping = createGroupingEdit(bolt, GROUPINGS_BY_ROLE.singleTask);
    const applyParallelism = createTaskCountEdit(bolt, 1);
    return {
      kind,
      message: split ? adviceMessages.spreadStateWithValues({ ...params, values }) : adviceMessages.spreadState(params),
      metric: "results",
      candidateFixes: [
        [{ label: adviceMessages.globalFix(), apply: (design) => applyParallelism(applyGrouping(design)) }],
      ],
    };
  }
  const message = hasDeclaredStateKey(bolt)
    ? adviceMessages.declaredKeySplit({ id, fields: stateKeyFields, groupings })
    : split
      ? adviceMessages.splitKey({ groupings, key: formatKey(split.name), values })
      : adviceMessages.possibleSplitKey({ id, groupings });
  const mergeFixes: FixAlternatives[] = isUnmergedCounter(bolt)
    ? [[{ label: adviceMessages.addMergeFix(), apply: createMergeEdit(bolt) }]]
    : [];
  const fieldsFixes = [createFieldsGroupingFix(bolt)];
  return {
    kind,
    message,
    metric: "results",
    candidateFixes: isUnmergedPartialKey ? [...mergeFixes, fieldsFixes] : [fieldsFixes, ...mergeFixes],
  };
}

/** Returns the edge's explicit fields, else `keyField` if the stream declares it, else the edge's default key. */
function getScriptKeyFields(edge: ResolvedEdge, keyField: string): string[] {
  const usesKeyField = !edge.source.fields?.length && edge.stream?.fields.some(({ name }) => name === keyField);
  return usesKeyField ? [keyField] : getKeyFieldNames(edge);
}

/** Like `checkSplitState`, for a script. Its state key is inferred from the keys of its input edges. */
export function checkSplitScriptState({
  bolt,
  boltStats: { split },
  findActiveAdvice,
}: RuleContext): Finding | undefined {
  if (!hasScriptState(bolt) || hasOpaqueSubscriber(bolt)) return undefined;
  if (bolt.outputs.some(({ to }) => mergesPartialCounts(to!))) return undefined;
  // The partial values may be equal temporarily, so active advice is retained.
  if (!split?.script) return findActiveAdvice("split-keys");
  const formattedValues = split.partialValues.flatMap((partialValue) =>
    typeof partialValue === "number" ? partialValue.toLocaleString(getLocale()) : [],
  );
  const { variable, keyField } = split.script;
  const params = { groupings: describeInputGroupings(bolt), variable, key: formatKey(split.name) };
  return {
    kind: "split-keys",
    message:
      formattedValues.length > 0
        ? adviceMessages.splitVariableWithValues({ ...params, values: truncateList(formattedValues) })
        : adviceMessages.splitVariable(params),
    metric: "results",
    // The script may key other variables differently, in which case only a single task gives the right results.
    candidateFixes: [
      [createFieldsGroupingFix(bolt, (edge) => getScriptKeyFields(edge, keyField)), createTaskCountFix(bolt, 1)],
    ],
  };
}
