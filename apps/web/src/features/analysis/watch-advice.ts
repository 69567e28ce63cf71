import { generateAdvice } from "@tuplescope/analysis";
import { useDesign } from "../../state/design/store";
import { queryRun } from "../../state/run/controls";
import { type RunFrame, useRun } from "../../state/run/store";
import { useAdvice } from "./advice-store";

/** Minimum interval between updates during a run, so that a sentence can be read before its numbers change. */
const REFRESH_INTERVAL_MS = 1000;

let lastAnalyzedFrame: RunFrame | undefined;
let isRefreshing = false;

async function refreshAdvice(): Promise<void> {
  const { runId, frame, offline } = useRun.getState();
  if (isRefreshing || offline || !runId || !frame || frame === lastAnalyzedFrame) return;
  const steppedBack = frame.snapshot.handledCount < (lastAnalyzedFrame?.snapshot.handledCount ?? 0);
  isRefreshing = true;
  lastAnalyzedFrame = frame;
  // The run banner reports a lost run, so the error is ignored here.
  const evidence = await queryRun({ type: "evidence" }).catch(() => undefined);
  if (evidence !== undefined && runId === useRun.getState().runId) {
    const previousAdvice = steppedBack ? [] : useAdvice.getState().advice;
    const advice = evidence ? generateAdvice(useDesign.getState().topology, evidence, previousAdvice) : [];
    useAdvice.setState({ advice, unavailable: !evidence });
  }
  setTimeout(
    () => {
      isRefreshing = false;
      void refreshAdvice();
    },
    frame.snapshot.status === "running" ? REFRESH_INTERVAL_MS : 0,
  );
}

/** Keeps `useAdvice` synchronized with the current run. */
export function watchAdvice(): void {
  useRun.subscribe(({ runId }, previousState) => {
    if (runId !== previousState.runId) useAdvice.setState({ advice: [], unavailable: false });
    void refreshAdvice();
  });
  void refreshAdvice();
}
