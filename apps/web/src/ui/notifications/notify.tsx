import { Button } from "@mantine/core";
import { hideNotification, showNotification as showMantineNotification } from "@mantine/notifications";
import type { Message } from "@tuplescope/core";
import { formatMessage, getErrorMessage } from "@tuplescope/core";
import { notificationTexts } from "./messages";

interface NotificationAction {
  label: string;
  run(): unknown;
}

const INFO_TIMEOUT_MS = 6000;

const openIdsByText = new Map<string, string>();
let notificationCount = 0;

/**
 * Shows `message`, in place of any notification with the same text. An "info" expires after `INFO_TIMEOUT_MS`, and the
 * others remain until they are closed.
 *
 * @returns A function that closes the notification.
 */
export function showNotification(
  message: Message,
  severity: "info" | "progress" | "error" = "info",
  action?: NotificationAction,
): () => void {
  const text = formatMessage(message);
  const duplicateId = openIdsByText.get(text);
  if (duplicateId) hideNotification(duplicateId);
  const runAction = () => {
    hideNotification(id);
    void runAndReportErrors(() => action?.run());
  };
  const id = showMantineNotification({
    message: (
      <>
        <span>{text}</span>
        {action && (
          <Button variant="default" onClick={runAction}>
            {action.label}
          </Button>
        )}
      </>
    ),
    role: severity === "error" ? "alert" : "status",
    autoClose: severity === "info" && INFO_TIMEOUT_MS,
    // The newest are displayed, so that errors that remain open do not keep a later notification queued.
    priority: ++notificationCount,
    classNames: { root: "notification", description: "notification-content" },
    "data-severity": severity,
    closeButtonProps: { "aria-label": notificationTexts.dismiss() },
    onClose: () => openIdsByText.delete(text),
  });
  openIdsByText.set(text, id);
  return () => void hideNotification(id);
}

/** Dismisses the notifications that contain the text of `message`, which no longer applies. */
export function dismissNotifications(message: Message): void {
  for (const [text, id] of openIdsByText) if (text.includes(formatMessage(message))) hideNotification(id);
}

/**
 * Returns the result of `operation`. If it throws, shows an error notification and returns undefined.
 *
 * @param describeFailure Wraps the error's message in one that names the failed operation.
 */
export async function runAndReportErrors<Result>(
  operation: () => Result | Promise<Result>,
  describeFailure = ({ cause }: { cause: Message }) => cause,
) {
  try {
    return await operation();
  } catch (error) {
    showNotification(describeFailure({ cause: getErrorMessage(error) }), "error");
    return undefined;
  }
}
