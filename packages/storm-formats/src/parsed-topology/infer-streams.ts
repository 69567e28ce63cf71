import type { StandInStream } from "@tuplescope/components";
import { DEFAULT_STREAM } from "@tuplescope/components";
import { KAFKA_RECORD_FIELDS } from "@tuplescope/components/topic";
import { createNote, type ImportNote } from "../notes";
import { emitsKafkaRecords } from "./kafka-spout";
import { topologyMessages } from "./messages";
import type { ParsedComponent, ParsedEdge } from "./model";
import { LATE_TUPLE_FIELD } from "./storm-names";

type OutgoingEdges = Map<string, ParsedEdge[]>;

/** Returns the back edges of a depth-first search that starts at the spouts. */
function findBackEdges(components: ParsedComponent[], outgoingEdges: OutgoingEdges): Set<ParsedEdge> {
  const backEdges = new Set<ParsedEdge>();
  const visitStates = new Map<string, "visiting" | "visited">();
  const visitComponent = (id: string) => {
    visitStates.set(id, "visiting");
    for (const edge of outgoingEdges.get(id)!) {
      if (visitStates.get(edge.to) === "visiting") backEdges.add(edge);
      else if (!visitStates.has(edge.to)) visitComponent(edge.to);
    }
    visitStates.set(id, "visited");
  };
  for (const { id } of [...components.filter(({ kind }) => kind === "spout"), ...components]) {
    if (!visitStates.has(id)) visitComponent(id);
  }
  return backEdges;
}

function inferComponentStreams(
  component: ParsedComponent,
  outgoingEdges: ParsedEdge[],
  backEdges: Set<ParsedEdge>,
  notes: ImportNote[],
) {
  const { id, kind, streams: declaredStreams } = component;
  // An open stream also carries the columns of attached data to the stand-ins downstream.
  if (emitsKafkaRecords(component, outgoingEdges))
    return [{ name: DEFAULT_STREAM, fields: [...KAFKA_RECORD_FIELDS], open: true }];
  const streams = new Map<string, { fields: Set<string>; open: boolean; ratio?: 0 }>();
  const declareStream = (name: string, fields?: string[]) =>
    streams.set(name, { fields: new Set(fields), open: !fields });
  for (const { name, fields } of declaredStreams ?? []) declareStream(name, fields);
  if (!declaredStreams && kind === "spout" && outgoingEdges.length === 0) declareStream(DEFAULT_STREAM);

  // The stand-in has no event time, so it finds no tuple late.
  const lateStream = component.window?.lateStream;
  if (lateStream !== undefined) streams.set(lateStream, { fields: new Set([LATE_TUPLE_FIELD]), open: false, ratio: 0 });

  for (const edge of outgoingEdges) {
    if (!streams.has(edge.stream)) {
      declareStream(edge.stream);
      if (declaredStreams) notes.push(createNote(edge, topologyMessages.undeclaredStream({ id, stream: edge.stream })));
    }
    const stream = streams.get(edge.stream)!;
    for (const field of edge.fields ?? []) {
      if (stream.fields.has(field)) continue;
      stream.fields.add(field);
      const message = stream.open
        ? topologyMessages.inferredField({ id, field, subscriberId: edge.to })
        : topologyMessages.undeclaredField({ id, field });
      notes.push(createNote(edge, message));
    }
    if (backEdges.has(edge) && stream.ratio === undefined) {
      stream.ratio = 0;
      notes.push(createNote(edge, topologyMessages.cyclicStream({ id, stream: edge.stream })));
    }
  }
  return [...streams].map(([name, stream]): Partial<StandInStream> => {
    const { sample, ratio = stream.ratio } = declaredStreams?.find((candidate) => candidate.name === name) ?? {};
    return {
      name,
      ...(stream.fields.size > 0 && { fields: [...stream.fields].map((field) => ({ name: field })) }),
      ...(ratio !== undefined && ratio !== 1 && { ratio }),
      ...(stream.open && { open: true }),
      ...(sample && { sample }),
    };
  });
}

/** Returns each stand-in's output streams by component id: declared streams plus those implied by subscriptions. */
export function inferStreams(components: ParsedComponent[], edges: ParsedEdge[], notes: ImportNote[]) {
  const outgoingEdges: OutgoingEdges = new Map(components.map(({ id }) => [id, []]));
  for (const edge of edges) outgoingEdges.get(edge.from)!.push(edge);
  const backEdges = findBackEdges(components, outgoingEdges);
  return new Map(
    components.flatMap((component) =>
      component.node
        ? []
        : [[component.id, inferComponentStreams(component, outgoingEdges.get(component.id)!, backEdges, notes)]],
    ),
  );
}
