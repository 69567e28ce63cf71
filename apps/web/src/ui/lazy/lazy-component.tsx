import type { ComponentType } from "react";
import { useEffect, useState } from "react";
import { create } from "zustand";

const INPUT_EVENT_TYPES = ["pointermove", "pointerdown", "keydown", "dragenter"];

export const firstInput = new Promise((resolve) => {
  for (const type of INPUT_EVENT_TYPES) addEventListener(type, resolve, { once: true, capture: true });
});

/**
 * Returns a component that the first page load omits. Its module is imported when it first renders or on the user's
 * first input, so that it is available if the server stops later. It renders nothing until then, and avoids `Suspense`,
 * which delays the reveal by 300 ms.
 */
export function createLazyComponent<Props extends object>(
  importModule: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const useModule = create<{ View?: ComponentType<Props> }>(() => ({}));
  const loadModule = async () => useModule.setState({ View: (await importModule()).default });
  // A failure is reported when the component renders.
  firstInput.then(loadModule).catch(() => {});

  // biome-ignore lint/correctness/noComponentHookFactories: called once per module, at its top level
  return function LazyComponent(props) {
    const { View } = useModule();
    const [error, setError] = useState<Error>();
    useEffect(() => {
      if (!View) loadModule().catch(setError);
    }, [View]);
    if (error) throw error;
    return View ? <View {...props} /> : null;
  };
}
