import { getErrorMessage, type Message } from "@tuplescope/core";
import { create } from "zustand";

// The build substitutes this module for ui/notifications/notify.tsx, which needs Mantine.

export const useNotification = create<{ message: Message | undefined }>(() => ({ message: undefined }));

export function showNotification(message: Message): void {
  useNotification.setState({ message });
}

export function dismissNotifications({ code }: Message): void {
  if (useNotification.getState().message?.code === code) useNotification.setState({ message: undefined });
}

export async function runAndReportErrors(operation: () => unknown): Promise<void> {
  try {
    await operation();
  } catch (error) {
    showNotification(getErrorMessage(error));
  }
}
