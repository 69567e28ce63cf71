import { Loader } from "@mantine/core";
import { formatMessage } from "@tuplescope/core";
import { ErrorCallout } from "../../ui/ErrorCallout";
import type { RequestState } from "./use-request";

/** Shows a pending request's latest notice, or its error. */
export function RequestStatus({
  progress: { notice, error },
  initialMessage,
}: {
  progress: RequestState<unknown>;
  initialMessage: string;
}) {
  return error ? (
    <ErrorCallout message={error} />
  ) : (
    <p className="row">
      <Loader size={16} /> {notice ? formatMessage(notice) : initialMessage}
    </p>
  );
}
