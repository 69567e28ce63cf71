import type { Bolt, TaskContext } from "../api/task";
import type { StandInStream } from "./streams";

/**
 * Wraps `bolt` so that it never executes a tuple of a barrier stream. Every upstream task sends a copy of each
 * barrier, and only the copy from one of them is forwarded, on the stream of the same name.
 */
export function forwardBarriers<Task extends Pick<Bolt, "execute">>(
  bolt: Task,
  streams: readonly StandInStream[],
  { collector }: TaskContext,
): Task {
  if (!streams.some(({ barrier }) => barrier)) return bolt;
  let forwardedSourceTask: number | undefined;
  const execute: Bolt["execute"] = (values, input, sourceTask, keyHash) => {
    const streamIndex = streams.findIndex(({ name, barrier }) => barrier && name === input.stream);
    if (streamIndex < 0) return bolt.execute(values, input, sourceTask, keyHash);
    forwardedSourceTask ??= sourceTask;
    if (sourceTask === forwardedSourceTask) collector.emit(values, streamIndex);
  };
  return { ...bolt, execute };
}
