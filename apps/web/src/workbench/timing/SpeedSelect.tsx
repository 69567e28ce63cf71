import { NativeSelect } from "@mantine/core";
import { findSlowdownFactor, type SlowdownTarget } from "@tuplescope/topology";
import { applyClusterAction } from "../../state/run/controls";
import { getUnsupportedReason, useRun } from "../../state/run/store";
import { slowdownTexts as texts } from "./messages";

const FACTORS = [1, 2, 5, 10, 100];

/** Slows down a worker or a task of the current run, or restores its speed. */
export function SpeedSelect({ target, label }: { target: SlowdownTarget; label: string }) {
  const currentFactor = useRun((state) => findSlowdownFactor(state.frame?.snapshot.slowdowns, target));
  const unsupportedReason = useRun((state) => getUnsupportedReason("intervene", state));
  const factors = [...new Set([...FACTORS, currentFactor])].sort((a, b) => a - b);
  return (
    <NativeSelect
      aria-label={label}
      size="xs"
      disabled={!!unsupportedReason}
      title={unsupportedReason}
      data={factors.map((factor) => ({ value: String(factor), label: texts.speed({ factor }) }))}
      value={String(currentFactor)}
      onChange={(event) => applyClusterAction({ slowdown: { ...target, factor: Number(event.target.value) } })}
    />
  );
}
