import { defineMessages } from "@tuplescope/core";

export const patchMessages = defineMessages("patch", {
  manualChange: "Change by hand: {change} {reason}",

  setName: 'Name the topology "{value}".',
  setConfig: "Set {key} to {value}.",
  removeConfig: "Remove the setting {key}.",
  setComponentValue:
    'Set the {setting, select, executors {parallelism} tasks {task count} tickSecs {tick interval} other {pending limit}} of "{id}" to {value}.',
  removeComponentValue:
    'Remove the {setting, select, tasks {task count} tickSecs {tick interval} other {pending limit}} of "{id}".',
  setGrouping: "Give edge {edge} the grouping {grouping}.",
  addComponent: 'Add the component "{id}".',
  removeComponent: 'Remove the component "{id}".',
  renameComponent: 'Rename "{origin}" to "{id}".',
  replaceComponent: 'Replace the class or the arguments of "{id}".',
  addEdge: "Add the edge {edge}, with the grouping {grouping}.",
  removeEdge: "Remove the edge {edge}.",

  sharedValue: "The source uses one value for this and for something that the design leaves unchanged.",
  notEditable: "The source has no literal or constant for it that can be edited in place.",
  notSet: "The source does not set it yet.",
  propertyNotGiven: "Its value comes from {name}, and no properties file that sets it was given.",
  javaWiring: "A patch to Java changes values and groupings, and not the graph.",
  scriptGrouping: "A patch cannot add a script. Write it as a CustomStreamGrouping, or export the whole project.",
  builtInAdded: 'The graph has changed around the built-in "{id}", for which the source has no class.',
});
