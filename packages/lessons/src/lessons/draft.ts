import { GROUPINGS_BY_ROLE } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import {
  type Design,
  findProblems,
  getSettings,
  getTaskCount,
  isUnboundedSpout,
  type ResolvedComponent,
  resolveRunnableTopology,
  resolveTopology,
  setGrouping,
  updateComponent,
} from "@tuplescope/topology";
import { lessonMessages, draftTexts as texts } from "./messages";
import type { Challenge, Lesson } from "./schema";

/** The tuple count that a newly added spout emits in ten seconds. */
const DEFAULT_TUPLE_LIMIT = 200;
const MAX_EVEN_SKEW = 1.2;

/** Sends all input of `bolt` to one of at least two tasks. Its skew is then its task count, whatever the data. */
function routeToSingleTask(design: Design, { id, source, inputs }: ResolvedComponent): Design {
  return inputs.reduce(
    (skewedDesign, { index }) => setGrouping(skewedDesign, index, GROUPINGS_BY_ROLE.singleTask),
    getTaskCount(source) > 1 ? design : updateComponent(design, id, { executors: 2, tasks: undefined }),
  );
}

/** Returns a challenge that starts unsolved, or undefined if `bolt` cannot take another grouping. */
function draftChallenge(design: Design, bolt: ResolvedComponent, edgeIndex: number): Challenge | undefined {
  const skewedDesign = routeToSingleTask(design, bolt);
  if (findProblems(resolveTopology(skewedDesign)).some(({ severity }) => severity === "error")) return undefined;
  return {
    type: "challenge",
    design: skewedDesign,
    show: { edge: edgeIndex },
    text: texts.challenge({ id: bolt.id }),
    allow: { edges: "groupings" },
    goals: [{ text: texts.goal({ maxSkew: MAX_EVEN_SKEW }), figure: `skew(${bolt.id})`, atMost: MAX_EVEN_SKEW }],
    explanation: texts.challengeExplanation({ loads: `{loads(${bolt.id})}` }),
  };
}

/**
 * Creates a playable lesson on `design`, as a template for a teacher to edit.
 *
 * @throws InputError if `design` cannot run, or has no edge to a bolt that a metric expression can name.
 */
export function draftLesson(design: Design): Lesson {
  const { components } = resolveRunnableTopology(design);
  // A metric expression cannot name an id that contains one of its delimiters: a comma or a brace.
  const edgeIndex = design.edges.findLastIndex(({ to }) => !/[,{}]/.test(to));
  const id = design.edges[edgeIndex]?.to;
  if (id === undefined) throw new InputError(lessonMessages.noBoltToAskAbout());
  const hasUnboundedSpout = [...components.values()].some(isUnboundedSpout);
  const { name } = getSettings(design);
  const challenge = draftChallenge(design, components.get(id)!, edgeIndex);
  return {
    id: name || "lesson",
    title: texts.title({ name }),
    ...(hasUnboundedSpout && { stopAfter: DEFAULT_TUPLE_LIMIT }),
    design,
    steps: [
      {
        type: "question",
        show: { edge: edgeIndex },
        text: texts.question({ id }),
        figure: `skew(${id})`,
        choices: [{ text: texts.evenChoice(), atMost: MAX_EVEN_SKEW }, { text: texts.skewedChoice() }],
        explanation: texts.questionExplanation({ loads: `{loads(${id})}`, skew: `{skew(${id})}` }),
      },
      ...(challenge ? [challenge] : []),
    ],
  };
}
