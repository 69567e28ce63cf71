import { findDefinition } from "@tuplescope/components";
import { getErrorMessage, InputError } from "@tuplescope/core";
import {
  type Design,
  isUnboundedSpout,
  readDesign,
  resolveRunnableTopology,
  type Topology,
} from "@tuplescope/topology";
import { lessonMessages } from "./messages";
import { findMetricExpressions, METRICS, parseMetricExpression } from "./metrics";
import { findRuleViolation } from "./rules";
import { type Challenge, getStepDesign, type Lesson, type Question, type Range, type Step } from "./schema";

function resolveLessonDesign(design: Design, path: string): Topology {
  try {
    return resolveRunnableTopology(readDesign(design));
  } catch (error) {
    throw new InputError(lessonMessages.unrunnableDesign({ path, cause: getErrorMessage(error) }), { cause: error });
  }
}

function validateDesign(design: Design, { stopAfter }: Lesson, path: string): void {
  for (const component of resolveLessonDesign(design, path).components.values()) {
    const { id, source } = component;
    if (source.config?.file) throw new InputError(lessonMessages.dataFile({ path, id }));
    if (stopAfter === undefined && isUnboundedSpout(component))
      throw new InputError(lessonMessages.unboundedSpout({ path, id }));
  }
}

function validateComponentId(id: string, design: Design, path: string): void {
  if (!design.components.some((component) => component.id === id))
    throw new InputError(lessonMessages.unknownComponent({ path, id }));
}

function validateMetricExpression(expression: string, design: Design, path: string, requiresNumber: boolean): void {
  const { name, metric, argumentCount, id } = parseMetricExpression(expression);
  if (!metric)
    throw new InputError(lessonMessages.unknownMetric({ path, expression, names: { anyOf: Object.keys(METRICS) } }));
  if (argumentCount !== metric.arity)
    throw new InputError(lessonMessages.wrongArgumentCount({ path, name, arity: metric.arity }));
  if (requiresNumber && metric.isText) throw new InputError(lessonMessages.textMetric({ path, name }));
  if (argumentCount > 0) validateComponentId(id, design, path);
}

function validateRanges(ranges: Range[], path: string): void {
  const unboundedIndex = ranges.findIndex(({ is, atLeast, atMost }) => (is ?? atLeast ?? atMost) === undefined);
  if (unboundedIndex >= 0) throw new InputError(lessonMessages.missingRange({ path: `${path}[${unboundedIndex}]` }));
}

/** Validates the properties that questions and challenges have in common. */
function validateStepBase({ show, text, explanation }: Step, design: Design, path: string): void {
  const edgeCount = design.edges.length;
  if (show?.edge !== undefined && show.edge >= edgeCount)
    throw new InputError(lessonMessages.unknownEdge({ path: `${path}.show.edge`, edgeIndex: show.edge, edgeCount }));
  if (show?.component) validateComponentId(show.component, design, `${path}.show.component`);
  if (findMetricExpressions(text).length > 0)
    throw new InputError(lessonMessages.metricBeforeRun({ path: `${path}.text` }));
  for (const expression of findMetricExpressions(explanation))
    validateMetricExpression(expression, design, `${path}.explanation`, false);
}

function validateQuestion({ figure, choices }: Question, design: Design, path: string): void {
  validateMetricExpression(figure, design, `${path}.figure`, true);
  // The last choice may omit its range, as the default case.
  validateRanges(choices.slice(0, -1), `${path}.choices`);
}

function validateChallenge({ goals, allow, solution }: Challenge, design: Design, lesson: Lesson, path: string): void {
  validateRanges(goals, `${path}.goals`);
  for (const [goalIndex, { figure }] of goals.entries())
    validateMetricExpression(figure, design, `${path}.goals[${goalIndex}]`, true);
  for (const { id } of allow.components ?? []) validateComponentId(id, design, `${path}.allow`);
  const unknownType = allow.add?.find((type) => !findDefinition(type));
  if (unknownType) throw new InputError(lessonMessages.unknownType({ path: `${path}.allow.add`, type: unknownType }));
  if (!solution) return;
  validateDesign(solution, lesson, `${path}.solution`);
  const violation = findRuleViolation(allow, design, solution);
  if (violation) throw new InputError(lessonMessages.invalidSolution({ path: `${path}.solution`, violation }));
}

/**
 * Validates the constraints that `lessonSchema` cannot express.
 *
 * @throws InputError for the first invalid value, with its JSON path as the `path` parameter.
 */
export function validateLesson(lesson: Lesson): void {
  validateDesign(lesson.design, lesson, "design");
  for (const [index, step] of lesson.steps.entries()) {
    const [path, design] = [`steps[${index}]`, getStepDesign(lesson, index)];
    if (step.design) validateDesign(design, lesson, `${path}.design`);
    validateStepBase(step, design, path);
    if (step.type === "question") validateQuestion(step, design, path);
    else validateChallenge(step, design, lesson, path);
  }
}
