import { create } from "zustand";
import { useDesign } from "../../state/design/store";

const NO_VALUES: ReadonlyMap<string, string> = new Map();

/** The values typed for an export. They may be passwords, so they stay in memory, and only for the open design. */
const useStoredValues = create(() => ({ openCount: -1, values: NO_VALUES }));

export function useExportValues(): ReadonlyMap<string, string> {
  const currentOpenCount = useDesign((state) => state.openCount);
  return useStoredValues(({ openCount, values }) => (openCount === currentOpenCount ? values : NO_VALUES));
}

export function setExportValues(values: ReadonlyMap<string, string>): void {
  useStoredValues.setState({ openCount: useDesign.getState().openCount, values });
}
