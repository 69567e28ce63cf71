import { DEFINITIONS_BY_ROLE, GROUPINGS, GROUPINGS_BY_ROLE, type Stream } from "@tuplescope/components";
import type { Message } from "@tuplescope/core";
import { getStreamName, hasCustomGrouping } from "../design/defaults";
import type { Design } from "../design/schema";
import { insertBoltOnEdge, removeEdges, repairEdge, setGrouping } from "../edits/graph";
import type { ResolvedComponent, ResolvedEdge } from "../resolution/topology";
import { problemMessages as messages } from "./messages";
import {
  createErrorFinding,
  createWarningFinding,
  type Finding,
  type Fix,
  findFirstDuplicate,
  quoteNames,
} from "./problem";
import { findStateKeyProblems } from "./state-key-problems";

function createRemoveEdgeFix({ index }: ResolvedEdge): Fix {
  return { label: messages.removeEdgeFix(), apply: (design) => removeEdges(design, [index]) };
}

function createRepairEdgeFix({ index }: ResolvedEdge, label: Message): Fix {
  return { label, apply: (design) => repairEdge(design, index) };
}

function* findKeyProblems(edge: ResolvedEdge, stream: Stream): Generator<Finding> {
  const { source, grouping, groupingDefinition, key } = edge;
  const isImplicitlySingleTask = groupingDefinition.isSingleTask && source.grouping !== grouping;
  if (isImplicitlySingleTask && !hasCustomGrouping(source)) {
    yield createWarningFinding("no-fields", messages.noKeyFields(), messages.noKeyFieldsRemedy());
  }
  if (!groupingDefinition.keyed) return;
  const missingField = source.fields?.find((name) => !stream.fields.some((field) => field.name === name));
  if (missingField !== undefined) {
    yield createErrorFinding(
      "unknown-field",
      messages.unknownKeyField({ field: missingField, stream: stream.name }),
      messages.unknownKeyFieldRemedy({ fields: { anyOf: quoteNames(stream.fields) } }),
      createRepairEdgeFix(edge, messages.groupOnFix({ fields: { sequence: key.map(({ name }) => name) } })),
    );
  }
  const duplicateField = findFirstDuplicate(source.fields ?? []);
  if (duplicateField !== undefined)
    yield createErrorFinding(
      "duplicate-field",
      messages.duplicateKeyField({ field: duplicateField }),
      messages.duplicateKeyFieldRemedy(),
    );
}

function* findDirectGroupingProblems(edge: ResolvedEdge, from: ResolvedComponent): Generator<Finding> {
  if (edge.groupingDefinition.routesBy !== "sender") return;
  const router = DEFINITIONS_BY_ROLE.directRouter;
  const defaultGroupingFix: Fix = {
    label: messages.groupingFix({ grouping: GROUPINGS[GROUPINGS_BY_ROLE.default].inlineLabel }),
    apply: (design) => setGrouping(design, edge.index, GROUPINGS_BY_ROLE.default),
  };
  if (!from.definition?.supportsDirectEmit?.(from.config)) {
    return yield createErrorFinding(
      "not-direct",
      messages.notDirect({ id: from.id }),
      messages.notDirectRemedy({ bolt: router.label }),
      {
        label: messages.insertBoltFix({ bolt: router.label }),
        apply: (design) => insertBoltOnEdge(design, edge.index, router),
      },
      defaultGroupingFix,
    );
  }
  const nonDirectEdge = from.outputs.find(
    ({ stream, groupingDefinition }) => stream === edge.stream && groupingDefinition.routesBy !== "sender",
  );
  if (nonDirectEdge) {
    yield createWarningFinding(
      "mixed-direct",
      messages.mixedDirect({ id: nonDirectEdge.source.to }),
      messages.mixedDirectRemedy(),
      defaultGroupingFix,
    );
  }
}

function* findInputFieldProblems(
  { selectedFieldNames }: ResolvedEdge,
  stream: Stream,
  to: ResolvedComponent,
): Generator<Finding> {
  if (selectedFieldNames.length !== to.selectedFields.length) {
    return yield createErrorFinding(
      "wrong-input",
      messages.inputFieldMismatch({
        id: to.id,
        readFields: quoteNames(to.selectedFields),
        streamFields: { sequence: quoteNames(stream.fields) },
      }),
      messages.inputFieldMismatchRemedy({ id: to.id }),
    );
  }
  for (const [index, name] of selectedFieldNames.entries()) {
    const type = stream.fields.find((field) => field.name === name)?.type;
    const expectedType = to.selectedFields[index]!.type;
    if (!type) {
      return yield createErrorFinding(
        "unknown-field",
        messages.unknownInputField({ id: to.id, field: name }),
        messages.unknownInputFieldRemedy({ fields: { anyOf: quoteNames(stream.fields) } }),
      );
    }
    if (type === expectedType) continue;
    const isWideningConversion =
      (type === "int" || type === "long") && (expectedType === "long" || expectedType === "double");
    const isRejected = !isWideningConversion && to.definition?.validateInput !== undefined;
    yield (isRejected ? createErrorFinding : createWarningFinding)(
      "mixed-types",
      messages.mixedTypes({ id: to.id, field: name, type, otherType: expectedType }),
      messages.mixedTypesRemedy(),
    );
  }
}

/** @param cycle The component ids of the cycle that `edge` closes, if any. */
export function* findEdgeProblems(edge: ResolvedEdge, design: Design, cycle: string[] | undefined): Generator<Finding> {
  const { source, from, to, stream } = edge;
  if (edge.replaced) {
    return yield createWarningFinding(
      "replaced",
      messages.replaced({ id: source.to }),
      messages.replacedRemedy(),
      createRemoveEdgeFix(edge),
    );
  }
  if (!from || !to) {
    const id = from ? source.to : source.from;
    return yield createErrorFinding(
      "unknown-component",
      messages.unknownComponent({ id }),
      messages.unknownComponentRemedy(),
      createRemoveEdgeFix(edge),
    );
  }
  if (to.definition?.kind === "spout") {
    return yield createErrorFinding(
      "spout-input",
      messages.spoutInput({ id: to.id }),
      messages.removeEdgeRemedy(),
      createRemoveEdgeFix(edge),
    );
  }
  if (cycle) {
    yield createWarningFinding(
      "cycle",
      messages.cycle({ path: [...cycle, to.id].join(" → ") }),
      messages.cycleRemedy(),
      createRemoveEdgeFix(edge),
    );
  }
  if (!from.streams) return;
  if (!stream) {
    const [firstStream] = from.streams;
    return yield createErrorFinding(
      "unknown-stream",
      messages.unknownStream({ to: to.id, stream: getStreamName(source), from: from.id }),
      firstStream
        ? messages.declaredStreams({ id: from.id, streams: quoteNames(from.streams) })
        : messages.noStreams({ id: from.id }),
      firstStream
        ? createRepairEdgeFix(edge, messages.subscribeFix({ stream: firstStream.name }))
        : createRemoveEdgeFix(edge),
    );
  }
  if (stream.fields.length === 0 && (to.selectedFields.length > 0 || !to.streams || edge.groupingDefinition.keyed)) {
    return yield createErrorFinding(
      "no-fields",
      messages.noStreamFields({ id: from.id, stream: stream.name }),
      messages.noStreamFieldsRemedy({ id: from.id }),
    );
  }
  const findings = [
    ...findKeyProblems(edge, stream),
    ...findDirectGroupingProblems(edge, from),
    ...(to.streams ? findInputFieldProblems(edge, stream, to) : []),
  ];
  yield* findings;
  // After an error, the edge's key and the bolt's state key may be defaults that the user did not choose.
  if (!findings.some(({ severity }) => severity === "error")) yield* findStateKeyProblems(edge, to, design);
}
