import {
  createGrouperRandom,
  GROUPINGS_BY_ROLE,
  type Grouper,
  GroupingError,
  type Host,
  listTargetIndexes,
} from "@tuplescope/components";
import { type Cell, formatMessage, getErrorMessage } from "@tuplescope/core";
import { describeTermination } from "@tuplescope/metrics";
import { type Edge, formatEdgeName, resolveTopology, type Topology } from "@tuplescope/topology";
import { parseField, readCell } from "./field-values";

/** The first request of NodeGrouping.java. */
export interface GroupingHandshake {
  code: string;
  from: string;
  stream: string;
  to: string;
  /** The fields that the sender declares to Storm. `typedFields` has the types of those that the design knew. */
  fieldNames: string[];
  typedFields: string[];
  taskIds: number[];
  senderTaskIds: number[];
  seed: number | string | null;
}

export interface GroupingRequest {
  task: number;
  tuple: Cell[];
}

type GroupingResponse = { log: string[] } & ({ taskIds: number[] } | { error: string });

/** Returns the function that answers each `chooseTasks` call of one sending executor. */
export async function startGrouping(
  handshake: GroupingHandshake,
  openHost: (topology: Topology) => Promise<Host>,
): Promise<(request: GroupingRequest) => GroupingResponse> {
  const { code, from, stream, to, taskIds } = handshake;
  const edge: Edge = { from, to, stream, code, grouping: GROUPINGS_BY_ROLE.scripted };
  const typedFields = handshake.typedFields.map(parseField);
  const fields = handshake.fieldNames.map(
    (name) => typedFields.find((field) => field.name === name) ?? { name, type: "string" as const },
  );
  const script = { name: formatEdgeName(edge), code, from, stream, to, fields };
  const host = await openHost(resolveTopology({ components: [], edges: [edge] }));
  const logLines: string[] = [];

  // Storm does not tell a grouping its executor, so the first task that calls it selects the random sequence.
  function createGrouper(senderTaskId: number): Grouper {
    const senderIndex = senderTaskId - Math.min(...handshake.senderTaskIds);
    const startTimeMs = performance.now();
    const getTimeMs = () => performance.now() - startTimeMs;
    const random = createGrouperRandom(Number(handshake.seed ?? 1), script, { index: senderIndex, restarts: 0 });
    const log = (line: string) => void logLines.push(line);
    return host.sandbox!.createGrouper({ ...script, taskIds, senderIndex, host, getTimeMs, log }, random);
  }

  let grouper: Grouper | undefined;
  return ({ task, tuple }) => {
    try {
      grouper ??= createGrouper(task);
      const values = fields.map((field, index) => readCell(tuple[index] ?? null, field));
      const targetIndexes = listTargetIndexes(grouper, grouper.chooseTask(0, values, task));
      return { taskIds: targetIndexes.map((index) => taskIds[index]!), log: logLines.splice(0) };
    } catch (error) {
      const line = error instanceof GroupingError ? error.line : undefined;
      const location = { component: from, edge: script.name, ...(line && { line }) };
      const cause = describeTermination({ ...location, message: getErrorMessage(error) })!;
      return { error: formatMessage(cause), log: logLines.splice(0) };
    }
  };
}
