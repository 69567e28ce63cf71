import { Button } from "@mantine/core";
import { formatMessage, getErrorMessage } from "@tuplescope/core";
import type { ReactNode } from "react";
import { type FallbackProps, ErrorBoundary as ReactErrorBoundary } from "react-error-boundary";
import { getCurrentDesign } from "../../state/design/store";
import { saveDesignFile } from "../../state/persistence/design-file";
import { widgetMessages, widgetTexts } from "./messages";

function ErrorFallback({ error, resetErrorBoundary }: FallbackProps) {
  return (
    <div className="callout error-fallback" data-severity="error" role="alert">
      <p>{formatMessage(widgetMessages.renderFailed({ cause: getErrorMessage(error) }))}</p>
      <div className="chips">
        <Button variant="default" onClick={resetErrorBoundary}>
          {widgetTexts.retry()}
        </Button>
        <Button variant="default" onClick={() => saveDesignFile(getCurrentDesign())}>
          {widgetTexts.saveDesign()}
        </Button>
      </div>
    </div>
  );
}

/** Confines a render error to `children`. The fallback offers a retry and a download of the current design. */
export function ErrorBoundary({ children }: { children: ReactNode }) {
  return <ReactErrorBoundary FallbackComponent={ErrorFallback}>{children}</ReactErrorBoundary>;
}
