import type { RecordedComponent } from "../format/schema";

/** Storm's own components, the checkpoint spout of a stateful topology, and Trident's coordinators. */
const COORDINATOR_PATTERN = /^(?:__|\$checkpointspout$|\$mastercoord-|\$spoutcoord-)/;

/** The streams of Storm, of checkpoints, of Trident's batches, of DRPC's CoordinatedBolt and of the Stream API. */
const COORDINATION_STREAM_PATTERN =
  /^__|^\$(?:checkpoint|batch|commit|success)$|^\$coord-|^org\.apache\.storm\.coordination\.CoordinatedBolt\/coord-stream$|__punctuation$/;

export const isCoordinationStream = (name: string) => COORDINATION_STREAM_PATTERN.test(name);

/**
 * Returns the components and streams that carry the user's tuples, spouts first. A bolt that only coordinators drive
 * becomes a spout, because that is how Trident runs one.
 */
export function foldCoordination(components: readonly RecordedComponent[]): RecordedComponent[] {
  const userComponents = components.filter(({ id, taskCount }) => taskCount > 0 && !COORDINATOR_PATTERN.test(id));
  const userIds = new Set(userComponents.map(({ id }) => id));
  return userComponents
    .map((component): RecordedComponent => {
      const inputs = component.inputs.filter(({ from, stream }) => userIds.has(from) && !isCoordinationStream(stream));
      const isTridentSpout = inputs.length === 0 && component.inputs.some(({ stream }) => stream === "$batch");
      const streams = component.streams.filter(({ name }) => !isCoordinationStream(name));
      return { ...component, kind: isTridentSpout ? "spout" : component.kind, inputs, streams };
    })
    .sort((a, b) => Number(b.kind === "spout") - Number(a.kind === "spout"));
}
