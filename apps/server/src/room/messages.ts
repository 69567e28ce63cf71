import { defineMessages } from "@tuplescope/core";

export const roomMessages = defineMessages("room", {
  notEnabled: "This server has no room. Start it with: tuplescope --room",
  full: "The room is full: it has {maxConnections, number} connections.",
  busy: "The room is busy. Try again in a moment.",
  routeNotAllowed: "This feature cannot be used in a classroom.",
  notPresenter: "Another tab is presenting now.",
  sharingEnded: "The server was restarted, or this tab was away for more than {seconds, number} seconds.",
  invalidLink:
    "This link does not open the room: it is incomplete, or the presenter has a new one. Scan the code on the presenter’s screen again, or ask for the current link.",
  tokenNotSaved:
    "The watch link will change if Tuplescope restarts, because {directory} cannot be written ({errorCode}). Set XDG_STATE_HOME to another directory.",
  questionClosed: "This question is closed, so the vote was not counted.",
  unknownChoice: "Choice index {choiceIndex} is out of range: the question has {choiceCount, number} choices.",
  lessonNotPresented: "The presenter is not showing this lesson.",
  pollFull: "This step has answers from {maxStudents, number} students, which is the limit.",
  tooManyAnswers: "Too many answers: the limit is {maxPerSecond, number} a second.",
  missingStudentId: "Answering needs the cookie that the room’s page sets. Allow cookies, and reload the page.",
  runReplaced: "The presenter has moved on from that run.",
  presenterOnly: "Only the presenter can control this run.",
  queryNotAllowed: 'A watcher cannot send the "{queryType}" query.',
  tooManyQueries: "A watcher can have at most {maxQueries, number} queries in progress.",
  studentRunsDisabled: "The presenter has not opened this room for runs of your own.",
  studentRunsEnded: "The presenter has ended the class's own runs.",
  stormNotAllowed: "Real Storm cannot be used in a classroom.",
  dataFilesNotAllowed: "Data files cannot be used in a classroom.",
  designTooLarge:
    "This design has {count, number} {unit, select, bytes {bytes} components {components} edges {edges} tasks {tasks} other {scripts}}, and the limit in a classroom is {limit, number}.",
  studentRunLimit:
    "You already have {limit, plural, one {# run} other {# runs}}, which is the limit in this room. Stop one first.",
  roomRunLimit: "All {limit, number} of the room's runs are in use. Try again in a moment.",
  runEvicted: "This finished run made way for another. Run it again to look into it.",
});
