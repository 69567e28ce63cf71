import type { Message } from "@tuplescope/core";
import { formatMessage } from "@tuplescope/core";

export function ErrorCallout({ message }: { message: Message }) {
  return (
    <p role="alert" className="callout" data-severity="error">
      {formatMessage(message)}
    </p>
  );
}
