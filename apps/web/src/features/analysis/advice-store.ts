import type { Advice } from "@tuplescope/analysis";
import { create } from "zustand";

interface AdviceState {
  /** Advice for the current run. */
  advice: Advice[];
  /** True if the run's engine does not support the `evidence` query. */
  unavailable: boolean;
}

export const useAdvice = create<AdviceState>(() => ({ advice: [], unavailable: false }));
