import { useSyncExternalStore } from "react";
import { flushDrafts } from "../../ui/forms/drafts";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { useDesign } from "../design/store";
import type { Command, CommandGroup, UngroupedCommand } from "../registry/command";
import { features } from "../registry/features";
import { useRun } from "../run/store";
import { useUi } from "../view/store";

/** Returns the commands of `group`, or of all groups, in the order of registration. */
export function listCommands(group?: CommandGroup): Command[] {
  return features.flatMap(({ commands = [] }) => commands).filter((command) => !group || command.group === group);
}

export function getCommandById(id: string): Command {
  return listCommands().find((command) => command.id === id)!;
}

export function isCommandEnabled({ isEnabled, getUnavailableReason, allowInReadOnly }: UngroupedCommand): boolean {
  return (allowInReadOnly || !useUi.getState().readOnly) && (isEnabled?.() ?? true) && !getUnavailableReason?.();
}

export function runCommand(id: string): void {
  executeCommand(getCommandById(id));
}

/** Commits any drafts, then runs `command` if it is enabled, and reports any error as a notification. */
export function executeCommand(command: UngroupedCommand): void {
  flushDrafts();
  if (isCommandEnabled(command)) void runAndReportErrors(command.run);
}

function subscribeToStores(listener: () => void): () => void {
  const unsubscribeCallbacks = [useDesign.subscribe(listener), useUi.subscribe(listener), useRun.subscribe(listener)];
  return () => {
    for (const unsubscribe of unsubscribeCallbacks) unsubscribe();
  };
}

export function useIsCommandEnabled(command: UngroupedCommand): boolean {
  return useSyncExternalStore(subscribeToStores, () => isCommandEnabled(command));
}

export function useUnavailableReason(command: UngroupedCommand): string | undefined {
  return useSyncExternalStore(subscribeToStores, () => command.getUnavailableReason?.());
}

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);
const KEY_NAMES: Record<string, string> = { mod: IS_MAC ? "⌘" : "Ctrl", shift: "Shift" };

/** Formats the command's first shortcut for this platform, such as "Ctrl+Z". Returns undefined if it has none. */
export function formatShortcut({ keys }: UngroupedCommand): string | undefined {
  const formatKey = (key: string) => KEY_NAMES[key] ?? key[0]!.toUpperCase() + key.slice(1);
  return keys?.[0]?.split("+").map(formatKey).join("+");
}
