import { DEFINITIONS_BY_ROLE, GROUPINGS_BY_ROLE } from "@tuplescope/components";
import { sumValues } from "@tuplescope/core";
import {
  computeAssignment,
  computeNodeSize,
  DEFAULT_COST_MS,
  type Design,
  generateUniqueId,
  getTaskCount,
  resolveTopology,
  updateComponent,
} from "@tuplescope/topology";
import { isUnmergedCounter } from "./keyed-state";
import { isKeyed, TASKS_PER_SPLIT_KEY } from "./routing";

/** Target ratio, per tick interval, of a counter task's input tuples to the hot-key counts that the merge receives. */
const TARGET_REDUCTION_FACTOR = 4;
const MAX_TICK_SECS = 30;
/** Horizontal gap between nodes in pixels, wide enough for an edge label. */
const NODE_GAP_PX = 140;

/** Makes counter `id` emit only on ticks, so that each of its tasks emits a hot key once per tick. */
export function enableTickEmits(design: Design, id: string): Design {
  const { components } = resolveTopology(design);
  const { source, definition, inputs } = components.get(id)!;
  const tick = definition?.tick;
  if (tick?.kind !== "flush") return design;
  const taskCount = getTaskCount(source);
  const tasksPerKey = inputs.every(isKeyed) ? TASKS_PER_SPLIT_KEY : taskCount;
  const spouts = [...components.values()].filter((component) => component.definition?.kind === "spout");
  const tuplesPerSecond = sumValues(
    spouts.map((spout) => spout.source.rate ?? 1000 / (spout.source.costMs ?? DEFAULT_COST_MS)),
  );
  const {
    config,
    tickSecs = Math.min(
      MAX_TICK_SECS,
      Math.ceil((TARGET_REDUCTION_FACTOR * tasksPerKey * taskCount) / tuplesPerSecond) || 1,
    ),
  } = source;
  return updateComponent(design, id, { tickSecs, config: { ...config, [tick.setting]: true } });
}

/**
 * Inserts a merge bolt with the same executor count between counter `id` and its subscribers, unless one exists.
 * The counter then emits on ticks, because a merge that received every running count would inherit the key skew.
 */
export function addMerge(design: Design, id: string): Design {
  const counter = resolveTopology(design).components.get(id)!;
  if (!isUnmergedCounter(counter)) return design;
  const { source, streams } = counter;
  const fieldNames = streams![0]!.fields.map(({ name }) => name);
  const { position, outputFields } = source;
  const counterAssignment = computeAssignment(design).components.get(id)!;
  const offsetX = computeNodeSize(counterAssignment).width + NODE_GAP_PX;
  const { type } = DEFINITIONS_BY_ROLE.mergeBolt;
  const merge = {
    id: generateUniqueId(design, type),
    type,
    executors: counterAssignment.executors.length,
    ...(outputFields && { outputFields }),
    ...(position && { position: { x: position.x + offsetX, y: position.y } }),
  };
  const shiftedComponents = enableTickEmits(design, id).components.map((component) =>
    position && component.position && component.position.x > position.x
      ? { ...component, position: { ...component.position, x: component.position.x + offsetX } }
      : component,
  );
  return {
    ...design,
    components: shiftedComponents.toSpliced(design.components.indexOf(source) + 1, 0, merge),
    edges: [
      ...design.edges.map((edge) => (edge.from === id ? { ...edge, from: merge.id } : edge)),
      { from: id, to: merge.id, grouping: GROUPINGS_BY_ROLE.keyColocating, fields: fieldNames.slice(0, -1) },
    ],
  };
}
