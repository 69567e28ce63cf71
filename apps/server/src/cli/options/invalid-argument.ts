import { formatMessage, type Message } from "@tuplescope/core";
import { InvalidArgumentError } from "commander";

/** Creates the error that Commander prints after the name and value of the invalid option. */
export function createArgumentError(message: Message): InvalidArgumentError {
  return new InvalidArgumentError(formatMessage(message));
}
