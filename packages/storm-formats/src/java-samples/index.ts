import { DEFAULT_STREAM, DEFINITIONS_BY_ROLE } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import { getDeclaredStreams } from "../java/component-analysis";
import type { Interpreter } from "../java/interpreter";
import type { Instance, TopologyDraft } from "../java/model";
import { WRAPPER_CLASS_NAME } from "../java/sanitize";
import { createInstance, getInstance } from "../java/values";
import { createNote } from "../notes";
import type { ParsedComponent, ParsedTopology } from "../parsed-topology/model";
import { javaSampleMessages } from "./messages";
import { findSplitSettings } from "./split-bolts";
import { sampleSpout } from "./spout-samples";
import { TaskRunner } from "./task-runner";

/** Returns a spout made of a `nextTuple` that was pasted without its class, and the declaration nearest to it. */
function createSnippetSpout({ program }: Interpreter): Instance | undefined {
  const type = program.findClass(WRAPPER_CLASS_NAME);
  const [nextTuple, ...otherCandidates] = type?.methods.filter(({ name }) => name === "nextTuple") ?? [];
  if (!type || !nextTuple || otherCandidates.length > 0) return undefined;
  // The methods of a bolt start at its `prepare` or its `execute`.
  const index = type.methods.indexOf(nextTuple);
  const boltIndexes = type.methods.flatMap(({ name }, methodIndex) =>
    /^(?:prepare|execute)$/.test(name) ? methodIndex : [],
  );
  const end = boltIndexes.find((boltIndex) => boltIndex > index);
  const start = boltIndexes.some((boltIndex) => boltIndex < index) ? index : 0;
  return createInstance(type.name, [], { ...type, methods: type.methods.slice(start, end) });
}

/** Runs `action`. Returns undefined if it exceeds the interpreter's step limit. */
function catchStepLimit<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Returns `topology` with the values that the code of its spouts shows, and with a Split for a bolt that is one. */
export function addSamples(interpreter: Interpreter, draft: TopologyDraft, topology: ParsedTopology): ParsedTopology {
  if (!interpreter.program.methods.some(({ name }) => name === "nextTuple")) return topology;
  const runner = new TaskRunner(interpreter.program, interpreter.givenValues);
  const notes = [...topology.notes];
  const findInstance = ({ id }: ParsedComponent) => getInstance(draft.declarations.get(id)?.object);
  const spoutsWithoutClass = topology.components.filter(
    (component) => component.kind === "spout" && !findInstance(component)?.type,
  );

  const addSpoutSample = (component: ParsedComponent): ParsedComponent => {
    const isSnippet = spoutsWithoutClass.length === 1 && spoutsWithoutClass[0] === component;
    const spout = isSnippet ? createSnippetSpout(interpreter) : findInstance(component);
    if (component.kind !== "spout" || component.node || !spout?.type) return component;
    const streams = catchStepLimit(() =>
      sampleSpout(runner, spout, component.streams ?? getDeclaredStreams(interpreter, spout) ?? []),
    );
    for (const sample of streams?.flatMap((stream) => stream.sample ?? []) ?? []) {
      const params = { id: component.id, count: sample.rows.length, fields: sample.columns.map(({ name }) => name) };
      notes.push(createNote(component, javaSampleMessages[sample.repeat ? "repeatedSample" : "finiteSample"](params)));
    }
    return streams ? { ...component, streams } : component;
  };
  const components = topology.components.map(addSpoutSample);

  const addSplit = (component: ParsedComponent): ParsedComponent => {
    const { id, streams: [output, ...otherOutputs] = [] } = component;
    const [edge, ...otherEdges] = topology.edges.filter(({ to }) => to === id);
    const input = components
      .find((source) => source.id === edge?.from)
      ?.streams?.find(({ name }) => name === edge!.stream);
    const [bolt, outputFields] = [findInstance(component), output?.name === DEFAULT_STREAM ? output.fields : undefined];
    const hasSameWiring =
      otherEdges.length + otherOutputs.length === 0 &&
      topology.edges.every(
        ({ from, stream, grouping, fields = [] }) =>
          from !== id ||
          (stream === DEFAULT_STREAM &&
            grouping !== "direct" &&
            fields.every((field) => outputFields?.includes(field))),
      );
    if (!input || !bolt || outputFields?.length !== 1 || !hasSameWiring) return component;
    const config = catchStepLimit(() => findSplitSettings(runner, bolt, input));
    if (!config) return component;
    notes.push(createNote(component, javaSampleMessages.runsAsSplit({ id })));
    return { ...component, builtIn: { type: DEFINITIONS_BY_ROLE.splitBolt.type, config, outputFields } };
  };
  return { ...topology, components: components.map(addSplit), notes };
}
