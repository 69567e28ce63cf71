import { InputError } from "@tuplescope/core";
import type { Reply } from "@tuplescope/protocol";
import { createReply } from "@tuplescope/protocol";
import { validateWithSchema } from "@tuplescope/topology";
import type { Socket } from "socket.io";
import type { z } from "zod";
import { messages } from "./messages";
import { createRateLimiter } from "./rate-limit";

const MAX_MESSAGES_PER_SECOND = 200;

export type Handlers<Schemas extends Record<string, z.ZodType>> = {
  [Name in keyof Schemas]: (request: z.output<Schemas[Name]>) => unknown;
};

/** Rate-limits, validates and dispatches each request on `socket`. An error is acknowledged as a failed `Reply`. */
export function serveRequests<Schemas extends Record<string, z.ZodType>>(
  socket: Socket,
  schemas: Schemas,
  handlers: Handlers<Schemas>,
): void {
  const isWithinRate = createRateLimiter(MAX_MESSAGES_PER_SECOND);

  const handleRequest = (name: unknown, payload: unknown) => {
    if (!isWithinRate()) throw new InputError(messages.rateLimited({ maxPerSecond: MAX_MESSAGES_PER_SECOND }));
    if (typeof name !== "string" || !Object.hasOwn(schemas, name)) throw new InputError(messages.unknownRequest());
    const { data, error } = validateWithSchema(schemas[name]!, payload);
    if (error) throw new InputError(messages.invalidRequest({ name, cause: error }));
    return handlers[name]!(data as never) ?? null;
  };

  socket.onAny(async (name: unknown, ...args: unknown[]) => {
    const acknowledge = typeof args.at(-1) === "function" ? (args.pop() as (reply: Reply<unknown>) => void) : undefined;
    const reply = await createReply(() => handleRequest(name, args[0]));
    acknowledge?.(reply);
  });
}
