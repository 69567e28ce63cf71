import { CodedError, coreMessages, getErrorMessage, InputError, type Message } from "@tuplescope/core";

/** The result of a request, in a form that can cross a socket, process or thread boundary. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; error: Message };

/** Wraps the result of `action` in a `Reply`. An error that is not a `CodedError` is internal, and is also logged. */
export async function createReply<Value>(action: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { ok: true, value: await action() };
  } catch (error) {
    if (error instanceof CodedError) return { ok: false, error: error.detail };
    console.error(error);
    return { ok: false, error: coreMessages.unexpectedError({ cause: getErrorMessage(error) }) };
  }
}

/** Returns the value of `reply`, or throws its error as an `InputError`. */
export function unwrapReply<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw new InputError(reply.error);
  return reply.value;
}
