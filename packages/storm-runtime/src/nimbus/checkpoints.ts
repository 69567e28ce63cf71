import type { Component, Design } from "@tuplescope/topology";

/** TopologyBuilder adds this spout to a stateful topology, and this stream to every bolt. */
const CHECKPOINT_SPOUT_ID = "$checkpointspout";
const CHECKPOINT_STREAM = "$checkpoint";

/** The actions of the first checkpoint: INITSTATE, PREPARE and COMMIT. An endless spout would let no run finish. */
const CHECKPOINT_TUPLE_COUNT = 3;

function convertComponent(component: Component): Component {
  const { id, config } = component;
  if (id === CHECKPOINT_SPOUT_ID) return { ...component, config: { ...config, count: CHECKPOINT_TUPLE_COUNT } };
  if (!component.imported || !Array.isArray(config?.streams)) return component;
  const streams = (config.streams as { name: string }[]).map((stream) =>
    stream.name === CHECKPOINT_STREAM ? { ...stream, ratio: 0, barrier: true } : stream,
  );
  return { ...component, config: { ...config, streams } };
}

/** Makes the stand-ins of a stateful topology forward its checkpoint tuples, apart from its other tuples. */
export function modelCheckpoints(design: Design): Design {
  if (!design.components.some(({ id }) => id === CHECKPOINT_SPOUT_ID)) return design;
  return { ...design, components: design.components.map(convertComponent) };
}
