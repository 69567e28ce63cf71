import { create } from "zustand";
import { useDesign } from "../../state/design/store";
import type { ImportSources } from "./sources";

interface LatestImport {
  sources: ImportSources;
  hasPlaceholders: boolean;
}

/** The files may hold passwords, so they stay in memory, and only for the design that was opened as `openCount`. */
const useStoredImport = create<{ openCount: number; latestImport?: LatestImport }>(() => ({ openCount: -1 }));

/** Returns what the open design was last imported or refreshed from, if that happened since it was opened. */
export function useLatestImport(): LatestImport | undefined {
  const currentOpenCount = useDesign((state) => state.openCount);
  return useStoredImport(({ openCount, latestImport }) => (openCount === currentOpenCount ? latestImport : undefined));
}

export function setLatestImport(sources: ImportSources, placeholders: string[]): void {
  const latestImport = { sources, hasPlaceholders: placeholders.length > 0 };
  useStoredImport.setState({ openCount: useDesign.getState().openCount, latestImport });
}
