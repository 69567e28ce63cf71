import { defineMessages } from "@tuplescope/core";

export const formatMessages = defineMessages("recordingFormat", {
  inFile: 'Cannot read the recording "{fileName}": {cause}',
  tooLarge: "Its content exceeds the limit of {maxMb, number} MB.",
  damagedGzip: "Its gzip data is damaged or incomplete. Copy the file again.",
  notRecording: "It is not a recording of the probe, whose files are named tuplescope-….json.gz.",
  newerVersion:
    "Its format has version {version}, and this Tuplescope reads version {supportedVersion}. Upgrade Tuplescope.",
  duplicateName: '"{name}" occurs twice.',
  misnumberedTasks: "Expected the first task id {expectedId}, got {actualId}.",
  tooManyTasks: "The topology has {taskCount, number} tasks, and the limit is {max, number}.",
  tooManyEdges: "The topology has {edgeCount, number} subscriptions, and the limit is {max, number}.",
  tooManyEndpoints: "The subscriptions connect {endpointCount, number} tasks in all, and the limit is {max, number}.",
  unknownSubscription: '"{to}" does not subscribe to the stream "{stream}" of "{from}".',
  invalidExecutor: "Tasks {firstTask} to {lastTask} are not of one component, or overlap another executor.",
  unexpectedTask: "Task {taskId} is repeated, or does not belong here.",
  wrongLength: "Expected {expectedLength, plural, one {# item} other {# items}}, got {actualLength, number}.",
});
