import { getPartPath } from "@tuplescope/pages/format";

/** Runs the embed's script for an extension or a locale. Resolves to false if it cannot be loaded. */
export function loadPart(partName: string): Promise<boolean> {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = getPartPath("design", encodeURIComponent(partName));
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.head.append(script);
  });
}
