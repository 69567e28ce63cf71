import { GROUPINGS, GROUPINGS_BY_ROLE } from "@tuplescope/components";
import { getEffectiveTaskCount, hasCustomGrouping } from "../design/defaults";
import type { Design } from "../design/schema";
import { chooseGrouping, updateEdge } from "../edits/graph";
import { findMergeBolt, type ResolvedComponent, type ResolvedEdge } from "../resolution/topology";
import { problemMessages as messages } from "./messages";
import { createWarningFinding, type Finding, type Fix, quoteNames } from "./problem";

/** Returns true if the edge's fields select the target task, or if it has one target task for every key. */
function routesByFields({ source, groupingDefinition, stateKeyFields }: ResolvedEdge): boolean {
  const { keyed, isSingleTask } = groupingDefinition;
  return !!stateKeyFields && !!(keyed || isSingleTask) && !hasCustomGrouping(source);
}

/** Returns the index in the state key of each field that `edge` hashes, or -1 for a field outside the state key. */
function getHashedKeyIndexes({ groupingDefinition, key, stateKeyFields = [] }: ResolvedEdge): number[] {
  return groupingDefinition.keyed ? key.map(({ name }) => stateKeyFields.indexOf(name)) : [];
}

/** Regroups all of `inputs`, because equal keys meet only if every input hashes the same fields in the same order. */
function createRegroupFix(inputs: ResolvedEdge[], stateKeyFields: string[]): Fix {
  return {
    label:
      stateKeyFields.length > 0
        ? messages.groupOnFix({ fields: { sequence: stateKeyFields } })
        : messages.groupingFix({ grouping: GROUPINGS[GROUPINGS_BY_ROLE.singleTask].inlineLabel }),
    apply: (design) =>
      inputs.reduce((result, input) => updateEdge(result, input.index, chooseGrouping(input.stateKeyFields)), design),
  };
}

/** Reports an edge whose fields can send tuples with equal state keys to different tasks of `bolt`. */
export function* findStateKeyProblems(edge: ResolvedEdge, bolt: ResolvedComponent, design: Design): Generator<Finding> {
  if (!routesByFields(edge) || getEffectiveTaskCount(design, bolt.source) === 1 || findMergeBolt(bolt)) return;
  const { id } = bolt;
  const stateKeyFields = edge.stateKeyFields!;
  const inputs = bolt.inputs.filter(routesByFields);
  const fix = createRegroupFix(inputs, stateKeyFields);
  const hashedIndexes = getHashedKeyIndexes(edge);

  if (hashedIndexes.includes(-1)) {
    const params = { id, fields: quoteNames(edge.key), keyFields: stateKeyFields.map((name) => `"${name}"`) };
    return yield stateKeyFields.length > 0
      ? createWarningFinding("split-key", messages.splitKey(params), messages.splitKeyRemedy(), fix)
      : createWarningFinding("split-key", messages.splitState(params), messages.splitStateRemedy(), fix);
  }
  const referenceInput = inputs.find((input) => !getHashedKeyIndexes(input).includes(-1))!;
  if (getHashedKeyIndexes(referenceInput).join() !== hashedIndexes.join()) {
    yield createWarningFinding(
      "split-key",
      messages.inconsistentKey({ id, otherSender: referenceInput.source.from }),
      messages.inconsistentKeyRemedy(),
      fix,
    );
  }
}
