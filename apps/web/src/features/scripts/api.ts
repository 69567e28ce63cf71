import { apiTexts } from "./messages";

export type ScriptKind = "spout" | "bolt" | "grouping";

export interface ApiEntry {
  /** The text that autocompletion inserts. */
  name: string;
  usage: string;
  description: string;
  componentKind?: "spout" | "bolt";
}

/** The script API, for the editor's help and autocompletion. docs/scripts.md is the full reference. */
const COMPONENT_API_ENTRIES: ApiEntry[] = [
  { name: "emit", usage: "emit([a, b])", description: apiTexts.emit() },
  { name: "emit", usage: "emit([a], { stream, task })", description: apiTexts.emitWithOptions() },
  {
    name: "emit",
    usage: "emit([a], { id })",
    description: apiTexts.emitWithId(),
    componentKind: "spout",
  },
  {
    name: "emit",
    usage: "emit([a], { anchors: [] })",
    description: apiTexts.emitWithAnchors(),
    componentKind: "bolt",
  },
  {
    name: "nextTuple",
    usage: "function nextTuple()",
    description: apiTexts.nextTuple(),
    componentKind: "spout",
  },
  {
    name: "ack",
    usage: "function ack(id)",
    description: apiTexts.spoutAck(),
    componentKind: "spout",
  },
  {
    name: "fail",
    usage: "function fail(id)",
    description: apiTexts.spoutFail(),
    componentKind: "spout",
  },
  {
    name: "execute",
    usage: "function execute(tuple, source)",
    description: apiTexts.execute(),
    componentKind: "bolt",
  },
  { name: "tick", usage: "function tick()", description: apiTexts.tick(), componentKind: "bolt" },
  {
    name: "FailedException",
    usage: "throw new FailedException()",
    description: apiTexts.failedException(),
    componentKind: "bolt",
  },
  { name: "keep", usage: "keep(tuple)", description: apiTexts.keep(), componentKind: "bolt" },
  { name: "ack", usage: "ack(tuple)", description: apiTexts.ack(), componentKind: "bolt" },
  { name: "fail", usage: "fail(tuple)", description: apiTexts.fail(), componentKind: "bolt" },
  { name: "context.taskId", usage: "context.taskId", description: apiTexts.taskId() },
  { name: "context.taskIndex", usage: "context.taskIndex", description: apiTexts.taskIndex() },
  { name: "context.taskCount", usage: "context.taskCount", description: apiTexts.taskCount() },
  { name: "context.executor", usage: "context.executor", description: apiTexts.executor() },
  { name: "context.worker", usage: "context.worker", description: apiTexts.worker() },
  { name: "context.targets", usage: "context.targets(stream)", description: apiTexts.targets() },
];

const GROUPING_API_ENTRIES: ApiEntry[] = [
  { name: "chooseTasks", usage: "function chooseTasks(tuple, tasks, source)", description: apiTexts.chooseTasks() },
  { name: "tasks.length", usage: "tasks", description: apiTexts.tasks() },
  { name: "source.task", usage: "source", description: apiTexts.source() },
  { name: "hashFields", usage: 'hashFields(tuple, "a", "b")', description: apiTexts.hashFields() },
  { name: "hashCode", usage: "hashCode(value, type)", description: apiTexts.hashCode() },
  { name: "floorMod", usage: "floorMod(hash, count)", description: apiTexts.floorMod() },
];

const LOG_ENTRY: ApiEntry = { name: "log", usage: "log(…)", description: apiTexts.log() };

export function getApiEntries(kind: ScriptKind): ApiEntry[] {
  if (kind === "grouping") return [...GROUPING_API_ENTRIES, LOG_ENTRY];
  return [...COMPONENT_API_ENTRIES.filter(({ componentKind = kind }) => componentKind === kind), LOG_ENTRY];
}
