import { coreMessages, formatMessage, InputError, type Message } from "@tuplescope/core";
import { locationMessages } from "./messages";

/** A location in the imported source. `file` is undefined for the main file, and `line` is 1-based. */
export interface SourceLocation {
  file?: string | undefined;
  line?: number | undefined;
}

function describeLocation({ file, line }: SourceLocation): Message | string {
  if (!line) return file ?? "";
  return file ? locationMessages.fileAndLine({ file, line }) : locationMessages.line({ line });
}

/** Formats `location` as "Line 3", "other.yaml, line 3" or "other.yaml". An empty location gives an empty string. */
export function formatLocation(location: SourceLocation): string {
  const description = describeLocation(location);
  return typeof description === "string" ? description : formatMessage(description);
}

/** Returns `message` prefixed with `location`, or unchanged if `location` is empty. */
export function locateMessage(location: SourceLocation, message: Message): Message {
  const description = describeLocation(location);
  return description ? coreMessages.atLocation({ location: description, cause: message }) : message;
}

export function createSourceError(location: SourceLocation, cause: Message): InputError {
  return new InputError(locateMessage(location, cause));
}
