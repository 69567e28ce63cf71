import { defineMessages, defineTexts } from "@tuplescope/core";

export const lessonMessages = defineMessages("lessons", {
  fileTooLarge: "The lesson file exceeds the size limit of {maxMb} MB.",
  newerVersion: "The lesson was written for a newer Tuplescope, in lesson format {version}.",
  unrunnableDesign: "The design at {path} cannot run. {cause}",
  dataFile: 'The design at {path} reads a data file in "{id}", but a lesson must contain its own text or rows.',
  unboundedSpout:
    'The design at {path} may never end, because spout "{id}" is unbounded. Set "stopAfter" on the lesson.',
  unknownComponent: 'The value at {path} names component "{id}", which is not in the design of that step.',
  unknownType: 'The value at {path} names "{type}", which is not a component type.',
  unknownEdge:
    "The value at {path} is {edgeIndex}, but the design has {edgeCount, plural, one {# edge} other {# edges}}, indexed from 0.",
  unknownMetric:
    'The value at {path} has the invalid figure "{expression}". Write a figure like executed(count), with {names}.',
  wrongArgumentCount:
    "The figure at {path} must be written as {name}({arity, plural, =0 {} =1 {component} other {component, key}}).",
  textMetric: "The figure at {path} must be a number, but {name} returns text.",
  metricBeforeRun: "The text at {path} quotes a figure, but is shown before the run.",
  missingRange: 'The entry at {path} needs "is", "atLeast" or "atMost".',
  invalidSolution: "The solution at {path} violates the rules of its challenge. {violation}",

  noBoltToAskAbout: "Connect a bolt first, to have something to ask about.",

  manualRestart: "A worker was restarted by hand, so this run does not count.",
  manualSlowdown: "A task or a worker was slowed down by hand, so this run does not count.",
  unfinishedRun: "The run did not finish. {cause}",
  interruptedRun: "The run did not finish.",
  noMatchingChoice: "None of the choices fits: {figure} came to {value}.",
  unknownStateKey:
    'The figure {figure} has no value, because no task of {id} holds the key "{key}". Its keys include {heldKeys}.',
  emptyState: 'The figure {figure} has no value, because no task of {id} holds "{key}" or any other key.',

  designSettingChanged: "The design's “{setting}” setting has to stay as it was.",
  componentRemoved: "{id} has to stay, under that name.",
  configChanged: "The settings of {id} have to stay as they were.",
  componentSettingChanged: "The “{setting}” setting of {id} has to stay as it was.",
  componentAdded: "This has to be solved without adding {id}.",
  connectionsChanged: "The same components have to stay connected.",
  edgesChanged: "The edges have to stay as they were.",

  /** The values of figures in a lesson's prose. */
  noValue: "none",
  emptyList: "nothing",
  list: "{items}",
  truncatedList: "{items} and {omittedCount, number} more",
});

export const draftTexts = defineTexts("lessons.draft", {
  title: "A lesson on {name}",
  question: "How evenly will the tasks of `{id}` share the work?",
  evenChoice: "About evenly",
  skewedChoice: "One task gets clearly more",
  questionExplanation: "The tasks got {loads} tuples, so the busiest has **{skew}×** the mean.",
  challenge: "Now one task of `{id}` gets every tuple. Even it out by changing a grouping.",
  goal: "Busiest over mean is at most {maxSkew, number}",
  challengeExplanation: "Now they get {loads}.",
});

export const checkMessages = defineMessages("lessons.check", {
  inStep: "Step {stepNumber}: {cause}",
  questionPassed: 'The right choice is "{choice}".',
  challengePassed: "The challenge starts unsolved, and its solution passes.",
  noSolution: "The challenge starts unsolved, but has no solution to confirm that it can be solved.",
  startsSolved: "The challenge is already solved by the design that it starts from.",
  solutionFails: "The solution does not pass. {cause}",
  ruleViolated: "The design breaks a rule of the challenge. {violation}",
  goalNotMet: 'The goal "{goal}" is not met: {figure} came to {value}.',
});
