import "./travel.css";
import { hashKeyText } from "@tuplescope/metrics";
import { useReactFlowStoreApi } from "@xyflow/react";
import { useEffect, useRef, useState } from "react";
import { useDesign } from "../../../state/design/store";
import { useAssignment, useRun } from "../../../state/run/store";
import { useRunQuery } from "../../../state/run/use-run-query";
import { useUi } from "../../../state/view/store";
import { useColorScheme } from "../../../ui/color-scheme";
import { formatCompact } from "../../../ui/format";
import { getHashMarkColor } from "../../../ui/keys/key-color";
import { MAX_FONT_SIZES, useMinFontSize } from "../../viewport/level-of-detail";
import { LABEL_FONT_SIZE } from "./drawing/painter";
import { travelTexts } from "./messages";
import { getOpenEdge, toWeightedPaths } from "./open-edge";
import { TravelAnimator } from "./travel-animator";

const PRESENTER_FONT_SIZE = 16;
const CAPTION_INTERVAL_MS = 1000;
const MIN_CAPTIONED_RATIO = 1.5;

/** Gives the marks of the followed key, on cells, edges and tables, the key's own color. */
function useFollowedKeyColor(): void {
  const followedKey = useRun((state) => state.followedKey);
  useEffect(() => {
    const { style } = document.documentElement;
    if (followedKey) style.setProperty("--follow", getHashMarkColor(hashKeyText(followedKey)));
    return () => void style.removeProperty("--follow");
  }, [followedKey]);
}

function SampleCaption({ animator }: { animator: TravelAnimator }) {
  const [ratio, setRatio] = useState(1);
  useEffect(() => {
    const timer = setInterval(() => setRatio(animator.scene.sampleRatio), CAPTION_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [animator]);
  if (ratio < MIN_CAPTIONED_RATIO) return null;
  const count = formatCompact(Math.round(Number(ratio.toPrecision(2))), 100_000);
  return <p className="travel-caption">{travelTexts.sample({ count })}</p>;
}

function TravelCanvases() {
  const flowStore = useReactFlowStoreApi();
  const underlayRef = useRef<HTMLCanvasElement>(null);
  const overlayRef = useRef<HTMLCanvasElement>(null);
  const [animator, setAnimator] = useState<TravelAnimator>();
  const assignment = useAssignment();
  const openEdge = useUi(getOpenEdge);
  const senders = useRunQuery(openEdge === undefined ? undefined : { type: "senders", edge: openEdge });
  const isRunning = useRun((state) => state.frame?.snapshot.status === "running");
  const fontSize = useUi((state) => (state.largeText ? PRESENTER_FONT_SIZE : LABEL_FONT_SIZE));

  useEffect(() => {
    const newAnimator = new TravelAnimator(flowStore, underlayRef.current!, overlayRef.current!);
    const unsubscribe = useColorScheme.subscribe(() => newAnimator.invalidateTheme());
    setAnimator(newAnimator);
    return () => {
      unsubscribe();
      newAnimator.dispose();
    };
  }, [flowStore]);
  useEffect(() => {
    const taskPaths = toWeightedPaths(openEdge, senders?.rows, useDesign.getState());
    animator?.setOptions({ assignment, openEdge, taskPaths, fontSize });
  }, [animator, assignment, openEdge, senders, fontSize]);

  return (
    <>
      <canvas ref={underlayRef} className="travel-underlay" />
      <canvas ref={overlayRef} className="travel-overlay" data-running={isRunning || undefined} />
      {animator && <SampleCaption animator={animator} />}
    </>
  );
}

/**
 * The tuples, queues and faults of the run, unless nodes are outlines, whose tasks are too narrow to tell apart. It is
 * decorative to a screen reader: the panel has the same data.
 */
export default function TravelLayer() {
  useFollowedKeyColor();
  return useMinFontSize() <= MAX_FONT_SIZES.overview && <TravelCanvases />;
}
