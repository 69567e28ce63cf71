import type { AddressInfo } from "node:net";
import { InputError } from "@tuplescope/core";
import type { FastifyInstance } from "fastify";
import { commandMessages } from "./messages";

/** A fixed port, because browser storage, which holds the saved designs, is per origin. */
export const DEFAULT_PORT = 4747;
export const DEFAULT_HOST = "127.0.0.1";

export interface ListenOptions {
  port: number;
  host: string;
}

export const getBoundPort = (app: FastifyInstance) => (app.server.address() as AddressInfo).port;

/** Returns the bound port. `optionPrefix` precedes "port" and "host" in the option names of error messages. */
export async function startListening(
  app: FastifyInstance,
  options: ListenOptions,
  optionPrefix = "--",
): Promise<number> {
  try {
    await app.listen({ port: options.port, host: options.host === "localhost" ? DEFAULT_HOST : options.host });
    return getBoundPort(app);
  } catch (error) {
    await app.close();
    const { code = "" } = error as NodeJS.ErrnoException;
    const portParams = { port: options.port, option: `${optionPrefix}port` };
    if (code === "EADDRINUSE") throw new InputError(commandMessages.portInUse(portParams));
    if (code === "EACCES") throw new InputError(commandMessages.portNeedsPrivileges(portParams));
    throw new InputError(
      commandMessages.cannotListen({ option: `${optionPrefix}host`, host: options.host, errorCode: code }),
    );
  }
}
