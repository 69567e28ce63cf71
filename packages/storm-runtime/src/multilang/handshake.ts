import { ComponentError, DEFINITIONS_BY_ROLE, GROUPINGS_BY_ROLE, type Input } from "@tuplescope/components";
import {
  type Assignment,
  type ComponentAssignment,
  type Design,
  getColumnIndexes,
  resolveTopology,
} from "@tuplescope/topology";
import { parseField } from "./field-values";
import type { InputSchema, Manifest } from "./manifest";
import { messages } from "./messages";

type DeclaredStreams = Record<string, string[]>;

/** The first multilang message from Storm, including the config entries that NodeComponent adds. */
export interface Handshake {
  pidDir: string;
  conf: {
    "tuplescope.type": string;
    "tuplescope.settings": string;
    "tuplescope.seed": number | null;
    "tuplescope.executor": [first: number, last: number];
    "tuplescope.worker": number;
    "tuplescope.streams": DeclaredStreams;
    "tuplescope.source.streams": Record<string, DeclaredStreams>;
    "topology.message.timeout.secs": number;
  };
  context: {
    taskid: number;
    componentid: string;
    "task->component": Record<string, string>;
    "source->stream->grouping": Record<string, Record<string, unknown>>;
    /** Includes streams that this component does not subscribe to. */
    "source->stream->fields": Record<string, Record<string, string[]>>;
    "stream->target->grouping": Record<string, Record<string, { type: string }>>;
  };
}

/** Storm reserves ids that start with "__", so these cannot collide with a user component's id. */
const SELF_ID = "__self";
const getInputSpoutId = (index: number) => `__input${index}`;

const isSystemId = (id: string) => id.startsWith("__");

/** Ignores inherited properties, because `key` is a user-defined id and can be "constructor". */
function getOwnProperty<Entry>(record: Record<string, Entry> | undefined, key: string): Entry | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

function resolveInputs({ conf, context }: Handshake, manifest: Manifest): InputSchema[] {
  const knownInputs = new Map(manifest.inputs).get(context.componentid) ?? [];
  const inputs = Object.entries(context["source->stream->grouping"]).flatMap(([component, streams]) =>
    Object.keys(streams).flatMap((stream) => {
      if (isSystemId(stream)) return [];
      const names = context["source->stream->fields"][component]![stream]!;
      const index = knownInputs.findIndex((input) => input.component === component && input.stream === stream);
      const declaredFields = getOwnProperty(getOwnProperty(conf["tuplescope.source.streams"], component), stream)?.map(
        parseField,
      );
      const typedFields = declaredFields ?? knownInputs[index]?.fields;
      const fields = names.map(
        (name) => typedFields?.find((field) => field.name === name) ?? { name, type: "string" as const },
      );
      return { component, stream, fields, order: index < 0 ? knownInputs.length : index };
    }),
  );
  return inputs.sort((a, b) => a.order - b.order);
}

function buildAssignment({ context }: Handshake): Assignment {
  const components = new Map<string, ComponentAssignment>();
  // Object.entries returns integer keys in ascending order.
  for (const [task, id] of Object.entries(context["task->component"])) {
    if (!components.has(id)) {
      components.set(id, { id, system: isSystemId(id), firstTask: Number(task), taskCount: 0, executors: [] });
    }
    components.get(id)!.taskCount++;
  }
  return { workerCount: 0, taskCount: Object.keys(context["task->component"]).length, components, executors: [] };
}

/**
 * Reconstructs this task's component from `handshake`, so that edits to an exported topology take effect. Each input
 * is modelled as a table spout and each subscriber as a sink, which supplies all that the task reads.
 */
export function buildTaskDescriptor(handshake: Handshake, manifest: Manifest, packedConfig?: object) {
  const { conf, context } = handshake;
  const knownInputs = resolveInputs(handshake, manifest);
  const subscriptions = Object.entries(context["stream->target->grouping"]).flatMap(([stream, targets]) =>
    Object.entries(isSystemId(stream) ? {} : targets).map(([to, { type }]) => ({
      from: SELF_ID,
      to,
      stream,
      grouping: type === "DIRECT" ? GROUPINGS_BY_ROLE.direct : GROUPINGS_BY_ROLE.default,
    })),
  );
  const design: Design = {
    components: [
      ...knownInputs.map(({ fields }, index) => ({
        id: getInputSpoutId(index),
        type: DEFINITIONS_BY_ROLE.tableSpout.type,
        config: { columns: fields },
      })),
      {
        ...JSON.parse(conf["tuplescope.settings"] || "{}"),
        ...(packedConfig && { config: packedConfig }),
        id: SELF_ID,
        type: conf["tuplescope.type"],
      },
      ...subscriptions.map(({ to }) => ({ id: to, type: DEFINITIONS_BY_ROLE.sink.type })),
    ],
    edges: [...knownInputs.map((_, index) => ({ from: getInputSpoutId(index), to: SELF_ID })), ...subscriptions],
  };
  const id = context.componentid;
  const resolved = resolveTopology(design).components.get(SELF_ID)!;
  const component = { ...resolved, id, source: { ...resolved.source, id } };
  if (!component.streams) {
    throw new ComponentError(component.configError ?? messages.unknownType({ id, type: conf["tuplescope.type"] }));
  }
  // The declared types take precedence, because the Java side converts values by them.
  for (const stream of component.streams) {
    stream.fields = getOwnProperty(conf["tuplescope.streams"], stream.name)?.map(parseField) ?? stream.fields;
  }
  const inputs = knownInputs.map(({ component: from, stream, fields }, index): Input => {
    const columns = getColumnIndexes(fields, component.inputs[index]!.selectedFieldNames);
    const missingField = component.inputs[index]!.selectedFieldNames[columns.indexOf(-1)];
    if (missingField !== undefined) throw new ComponentError(messages.missingField({ id, field: missingField, from }));
    return { component: from, stream, fields, columns };
  });
  const assignment = buildAssignment(handshake);
  return {
    component,
    inputs,
    assignment,
    topology: {
      design: { components: [component.source], edges: [] },
      components: new Map([[id, component]]),
      edges: [],
    },
    taskId: context.taskid,
    taskIndex: context.taskid - assignment.components.get(id)!.firstTask,
    executor: conf["tuplescope.executor"],
    worker: conf["tuplescope.worker"],
    seed: Number(conf["tuplescope.seed"] ?? 1),
    timeoutMs: 1000 * conf["topology.message.timeout.secs"],
  };
}

export type TaskDescriptor = ReturnType<typeof buildTaskDescriptor>;
