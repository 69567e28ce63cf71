import { useMediaQuery } from "@mantine/hooks";
import { Canvas } from "../canvas/Canvas";
import { BottomPanel } from "../panel/BottomPanel";
import { ErrorBoundary } from "../widgets/ErrorBoundary";
import { HeatmapList } from "./HeatmapList";

/** The main column of a read-only page: the canvas, the heatmaps on a narrow screen, and the bottom panel. */
export function ReadOnlyViews() {
  const isNarrowViewport = useMediaQuery("(width < 700px)");
  return (
    <main>
      <ErrorBoundary>
        <Canvas />
      </ErrorBoundary>
      {isNarrowViewport && <HeatmapList />}
      <ErrorBoundary>
        <BottomPanel />
      </ErrorBoundary>
    </main>
  );
}
