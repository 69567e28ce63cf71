import { decodeValue, type EncodedValue, encodeValue, type Value } from "@tuplescope/core";
import type { EmitOptions, MessageId, Spout, TaskContext } from "../api/task";
import { extendSavedState } from "./saved-state";

interface SpoutMessage {
  values: readonly Value[];
  stream: number | undefined;
  options: EmitOptions | undefined;
}

type SavedMessage = { values: EncodedValue[]; stream: number | null; task: number | null; id: MessageId | null };
type SavedMessages = {
  pending: [id: MessageId, message: SavedMessage][];
  failed: SavedMessage[];
  lastId: number;
  isExhausted: boolean;
};

function encodeMessage({ values, stream, options }: SpoutMessage): SavedMessage {
  return {
    values: values.map(encodeValue),
    stream: stream ?? null,
    task: options?.task ?? null,
    id: options?.id ?? null,
  };
}

function decodeMessage({ values, stream, task, id }: SavedMessage): SpoutMessage {
  const options: EmitOptions = {};
  if (task !== null) options.task = task;
  if (id !== null) options.id = id;
  return { values: values.map(decodeValue), stream: stream ?? undefined, options };
}

/**
 * Wraps a spout factory so that every emitted tuple has a message id.
 * @param replay Whether to re-emit failed tuples, which in Storm is the spout's responsibility.
 */
export function addMessageIds(createSpout: (task: TaskContext) => Spout, replay: boolean) {
  return (task: TaskContext): Spout => {
    const pendingMessages = new Map<MessageId, SpoutMessage>();
    const failedMessages = new Set<SpoutMessage>();
    let lastId = 0;
    let isExhausted = false;

    const emitWithId = (values: readonly Value[], stream?: number, options?: EmitOptions) => {
      const id = ++lastId;
      if (replay || options?.id !== undefined) pendingMessages.set(id, { values: [...values], stream, options });
      task.collector.emit(values, stream, options ? { ...options, id } : { id });
    };
    const removePending = (id: MessageId) => {
      const message = pendingMessages.size > 0 ? pendingMessages.get(id) : undefined;
      if (message) pendingMessages.delete(id);
      return message;
    };
    const spout = createSpout({ ...task, collector: { ...task.collector, emit: emitWithId } });

    return {
      ...spout,
      nextTuple() {
        if (failedMessages.size > 0) {
          const message = failedMessages.values().next().value!;
          failedMessages.delete(message);
          emitWithId(message.values, message.stream, { ...message.options, replay: true });
          return true;
        }
        isExhausted ||= !spout.nextTuple();
        return !isExhausted;
      },
      ack(id) {
        const originalId = removePending(id)?.options?.id;
        if (originalId !== undefined) spout.ack?.(originalId);
      },
      fail(id) {
        const message = removePending(id);
        if (message && replay) failedMessages.add(message);
        if (message?.options?.id === undefined) return;
        isExhausted = false;
        spout.fail?.(message.options.id);
      },
      // Like a message queue, redelivers every unacknowledged message.
      onRestart() {
        if (replay) for (const message of pendingMessages.values()) failedMessages.add(message);
        pendingMessages.clear();
      },
      ...extendSavedState<SavedMessages>(spout, {
        saveState: () => ({
          pending: [...pendingMessages].map(([id, message]) => [id, encodeMessage(message)]),
          failed: [...failedMessages].map(encodeMessage),
          lastId,
          isExhausted,
        }),
        restoreState(saved) {
          for (const [id, message] of saved.pending) pendingMessages.set(id, decodeMessage(message));
          for (const message of saved.failed) failedMessages.add(decodeMessage(message));
          ({ lastId, isExhausted } = saved);
        },
      }),
    };
  };
}
