import { findUpstreamComponents } from "@tuplescope/analysis";
import { createFieldIndexLookup, DEFAULT_STREAM } from "@tuplescope/components";
import { type Cell, CodedError } from "@tuplescope/core";
import { describeTermination } from "@tuplescope/metrics";
import { type Design, type ResolvedComponent, resolveTopology } from "@tuplescope/topology";
import { runTrial } from "../../analysis/run-trial";

/** A trial traces at least this many spout tuples. */
const PREVIEW_TUPLE_COUNT = 20;
const MAX_PREVIEW_STEPS = 100_000;

/**
 * Returns the part of the design that feeds `component`. A stand-in gets a stream that carries all of its fields, so
 * that one tuple holds both a derived field and its source.
 */
export function createPreviewDesign(component: ResolvedComponent): Design {
  const { source, definition } = component;
  const upstream = [...findUpstreamComponents(component)].filter((sender) => sender !== component);
  const streams = [{ name: DEFAULT_STREAM, open: true }];
  const config = definition?.isStandIn ? { ...source.config, streams, window: undefined } : source.config;
  return {
    components: [
      ...upstream.map(({ source: { position: _, ...sender } }) => sender),
      { id: source.id, type: source.type, config },
    ],
    edges: [...upstream, component].flatMap(({ inputs }) =>
      inputs.filter(({ from }) => from !== component).map((edge) => edge.source),
    ),
  };
}

/** Runs `design` on its first tuples, and returns the values of `fieldNames` in what its last component emits. */
export function readPreviewRows(design: Design, fieldNames: string[], signal: AbortSignal): Promise<Cell[][]> {
  const { id } = design.components.at(-1)!;
  const findColumn = createFieldIndexLookup(resolveTopology(design).components.get(id)!.streams?.[0]?.fields ?? []);
  let failure: CodedError | undefined;
  return runTrial(
    design,
    { tuples: PREVIEW_TUPLE_COUNT, maxSteps: MAX_PREVIEW_STEPS },
    {
      signal,
      isBackground: true,
      onSnapshot({ termination }) {
        if (termination?.reason === "failed") failure = new CodedError(describeTermination(termination)!);
      },
      async readResult(query) {
        if (failure) throw failure;
        const { rows = [] } = (await query({ type: "stream", component: id, stream: DEFAULT_STREAM })) ?? {};
        return rows.map(({ values }) => fieldNames.map((name) => values[findColumn(name)] ?? null));
      },
    },
  );
}
