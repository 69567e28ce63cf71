import { Suspense } from "react";
import { useDesign } from "../../state/design/store";
import { useUi } from "../../state/view/store";
import { useIsCompactLayout } from "../../ui/layout";
import { createLazyComponent } from "../../ui/lazy/lazy-component";
import { Canvas } from "../canvas/Canvas";
import { onDragOver, onDrop } from "../canvas/gestures";
import { Inspector } from "../inspector/Inspector";
import { BottomPanel } from "../panel/BottomPanel";
import { ErrorBoundary } from "../widgets/ErrorBoundary";
import { Palette } from "./Palette";
import { Toolbar } from "./Toolbar";

const StartScreen = createLazyComponent(() => import("./start/StartScreen"));

export function Designer() {
  const isEmpty = useDesign(({ design }) => design.components.length === 0 && !design.notes?.length);
  const isCompact = useIsCompactLayout();
  const sidePanel = useUi((state) => state.sidePanel);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: every drop action has an equivalent command
    <div className="designer editor" onDrop={onDrop} onDragOver={onDragOver}>
      <Toolbar />
      <div className="workspace">
        <Palette />
        <main>
          <ErrorBoundary>
            <Canvas />
            {isEmpty && <StartScreen />}
          </ErrorBoundary>
          <ErrorBoundary>
            <BottomPanel sharesSpaceWithInspector={isCompact} />
          </ErrorBoundary>
        </main>
        <ErrorBoundary>
          <Suspense>{sidePanel}</Suspense>
        </ErrorBoundary>
        <ErrorBoundary>
          <Inspector />
        </ErrorBoundary>
      </div>
    </div>
  );
}
