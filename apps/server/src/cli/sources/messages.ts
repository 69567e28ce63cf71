import { defineMessages } from "@tuplescope/core";

export const sourceMessages = defineMessages("cli.sources", {
  topologyChoice: "{number} (line {line}, {componentCount, plural, one {# component} other {# components}})",
  topologyFileChoice: "{number} ({file}, {componentCount, plural, one {# component} other {# components}})",
  valuesMissing: "With --properties, you can give {count, plural, one {a value} other {values}} for {names}.",
  firstTopologyImported: "The first topology was imported. Choose {choices} with --topology.",
  sourceRequired: "The design does not hold its source. Name the source's files with --source.",

  sampleOffer:
    'The source does not show the values of {fields} from "{id}", so they are made up. Give a few rows with --sample {name}=ROW, once for each.',
  unknownSampleTarget: "The value must have the form ID=ROW, where ID is {names}.",
  noSampleTarget: "No stand-in of this topology makes up a key that an edge groups on.",

  nothingToPatch: "The patch is empty: the design changes nothing that the source sets.",
  patchNotUtf8: "A patch can only be written for a file in UTF-8.",
  patchDirectory: "The files are outside the working directory. Apply the patch in {directory}.",
  patchFromStoredSource:
    "The patch is for the copy of {name} in the design, and applies in that file's directory. Name the current file with --source.",
  invalidEdit: 'The argument must be a name, "=" and a value.',
  unknownTarget: '"{target}" does not start with the id of a component and a dot. The components are {ids}.',
  notStandIn: 'The component "{id}" is not a stand-in. Put an extract bolt before it instead.',
  invalidDerivation:
    "The rule must be COLUMN, host(COLUMN), path(COLUMN), json(COLUMN, PATH) or pattern(COLUMN, REGEX).",
  baselineLacksSpout: 'The baseline has no component "{id}" that reads a data file, so it cannot get the same input.',
});
