import {
  findDefinition,
  GROUPINGS,
  type Grouping,
  getCandidateTasks,
  sampleTextMessages,
} from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { type Component, computeAssignment, type Design, INITIAL_SPOUT_RATE } from "@tuplescope/topology";
import { createEdge } from "../design-builders";
import { defaultExampleTexts as texts } from "./default-example/messages";
import { createAnnotatedDesign, type Example } from "./example";

/** Creates an unbounded word count with four counter tasks. `grouping` applies to edge 1, from `split` to `count`. */
export function createWordCountDesign(grouping: Grouping): Design {
  return {
    components: [
      { id: "reader", type: "lines", rate: INITIAL_SPOUT_RATE, config: { ...findDefinition("lines")?.initialConfig } },
      { id: "split", type: "split", executors: 2, costMs: 10 },
      { id: "count", type: "count", executors: 2, tasks: 4, costMs: 4 },
    ],
    edges: [createEdge("reader", "split"), createEdge("split", "count", grouping, "word")],
  };
}

/** Precomputed, so that the first page load does not fetch the layout library. */
const NODE_POSITIONS = [
  { x: 0, y: 38 },
  { x: 358, y: 0 },
  { x: 746, y: 0 },
];
/** Lines per second. At this rate, the words can be read as they cross the canvas. */
const DEFAULT_EXAMPLE_RATE = 3;

/** Creates the word count of `text`, which is split at whitespace if that isolates `word`, and otherwise into words. */
function createDefaultDesign(text: string, word: string): Design {
  const { components, edges } = createWordCountDesign("fields");
  const [reader, splitter, counter] = components as [Component, Component, Component];
  const isSpaceDelimited = text.toLowerCase().split(/\s+/).includes(word);
  return {
    components: [
      { ...reader, rate: DEFAULT_EXAMPLE_RATE, config: { ...reader.config, text } },
      isSpaceDelimited ? splitter : { ...splitter, config: { cutAt: "words" } },
      counter,
    ].map((component, index) => ({ ...component, position: NODE_POSITIONS[index] })),
    edges,
  };
}

/** Returns the id of the task of `count` to which a fields grouping routes `word`. */
function computeCounterTaskId(design: Design, word: string): number {
  const { firstTask, taskCount } = computeAssignment(design).components.get("count")!;
  return (
    firstTask +
    getCandidateTasks(GROUPINGS.fields, { values: [word], types: ["string"], hasNoNamedFields: false }, taskCount)[0]!
  );
}

function createDefaultExample(): Example {
  const word = formatMessage(sampleTextMessages.frequentWord());
  const design = createDefaultDesign(formatMessage(sampleTextMessages.lines()), word);
  return {
    title: formatMessage(GROUPINGS.fields.label),
    summary: texts.summary(),
    design: createAnnotatedDesign(
      "word-count",
      texts.note({ word, taskId: computeCounterTaskId(design, word) }),
      design,
    ),
    edge: 1,
    key: [word],
  };
}

/** Counts words in the language that is active when this module is evaluated. */
export const DEFAULT_EXAMPLE = createDefaultExample();
