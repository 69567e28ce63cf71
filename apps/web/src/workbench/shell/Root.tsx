import { MantineProvider } from "@mantine/core";
import { type ReactNode, Suspense, useEffect, useLayoutEffect, useState } from "react";
import { useColorScheme } from "../../ui/color-scheme";
import { useDialog } from "../../ui/dialogs/store";
import { createLazyComponent, firstInput } from "../../ui/lazy/lazy-component";
import { NotificationRegion } from "../../ui/notifications/NotificationRegion";
import { resolveThemeVariables, theme } from "../../ui/theme";
import { ErrorBoundary } from "../widgets/ErrorBoundary";

const TooltipHost = createLazyComponent(() => import("../../ui/TooltipHost"));

/** Mounts `TooltipHost` on the first input, so that the first page load omits it. */
function DeferredTooltipHost() {
  const [hasInput, setHasInput] = useState(false);
  useEffect(() => void firstInput.then(() => setHasInput(true)), []);
  return hasInput && <TooltipHost />;
}

/** Renders the open dialog. Dialogs are unmounted rather than closed, so this component restores focus. */
function DialogHost() {
  const dialog = useDialog((state) => state.dialog);
  useEffect(() => {
    let previouslyFocused: Element | null = null;
    return useDialog.subscribe((state, previousState) => {
      if (state.dialog && !previousState.dialog) previouslyFocused = document.activeElement;
      if (!state.dialog && previousState.dialog)
        queueMicrotask(() => (previouslyFocused as HTMLElement | null)?.focus());
    });
  }, []);
  return <Suspense>{dialog && <ErrorBoundary>{dialog}</ErrorBoundary>}</Suspense>;
}

/** The root of every page: provides the theme, and renders dialogs and notifications. */
export function Root({ children }: { children: ReactNode }) {
  const scheme = useColorScheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = scheme;
  }, [scheme]);
  return (
    // Mantine generates all its CSS variables at run time, so the initial bundle omits their stylesheet.
    <MantineProvider
      theme={theme}
      cssVariablesResolver={resolveThemeVariables}
      deduplicateCssVariables={false}
      forceColorScheme={scheme}
    >
      <ErrorBoundary>{children}</ErrorBoundary>
      <DialogHost />
      <ErrorBoundary>
        <DeferredTooltipHost />
      </ErrorBoundary>
      <ErrorBoundary>
        <NotificationRegion />
      </ErrorBoundary>
    </MantineProvider>
  );
}
