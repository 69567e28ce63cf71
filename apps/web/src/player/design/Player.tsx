import { formatMessage } from "@tuplescope/core";
import { type Design, getSettings } from "@tuplescope/topology";
import { ReactFlowProvider } from "@xyflow/react";
import { type LucideIcon, Maximize, Pause, Play, RotateCcw, ZoomIn } from "lucide-react";
import { useLayoutEffect, useState } from "react";
import { getCurrentDesign } from "../../state/design/store";
import { saveDesignFile } from "../../state/persistence/design-file";
import { resetRun, startOrResumeRun, toggleRun } from "../../state/run/controls";
import { runTexts } from "../../state/run/messages";
import { useRunAction } from "../../state/run/run-action";
import { useColorScheme } from "../../ui/color-scheme";
import { RunBanner } from "../../workbench/canvas/RunBanner";
import { TopologyView } from "../../workbench/canvas/TopologyView";
import { Legend } from "../../workbench/heatmap/Legend";
import { useFittedCanvas } from "../../workbench/viewport/use-fitted-canvas";
import { fitView, zoomIn } from "../../workbench/viewport/viewport";
import { Clock } from "../../workbench/widgets/Clock";
import { Controls } from "./Controls";
import { FollowedKey } from "./FollowedKey";
import { playerTexts as texts } from "./messages";
import { useNotification } from "./notify";

/** The wheel and touch gestures belong to the surrounding page. */
const PASSIVE_FLOW_PROPS = { zoomOnScroll: false, zoomOnPinch: false, preventScrolling: false };

interface Props {
  initialDesign: Design;
  controlNames: string[];
  /** The address that opens the design in the designer. A one-file page has none, and offers the design as a file. */
  designerUrl: string | undefined;
}

function IconButton({ icon: Icon, label, onClick }: { icon: LucideIcon; label: string; onClick(): void }) {
  return (
    <button type="button" className="option player-icon" aria-label={label} title={label} onClick={onClick}>
      <Icon size={15} />
    </button>
  );
}

function restartFromBeginning(): void {
  resetRun();
  startOrResumeRun();
}

function RunBar() {
  const action = useRunAction();
  const Icon = action === "pause" ? Pause : Play;
  return (
    <div className="canvas-top">
      <button type="button" className="player-run" onClick={toggleRun}>
        <Icon size={14} fill="currentColor" />
        {runTexts[action]()}
      </button>
      <IconButton icon={RotateCcw} label={texts.restart()} onClick={restartFromBeginning} />
      <Clock />
      <FollowedKey />
    </div>
  );
}

function DesignLink({ designerUrl }: Pick<Props, "designerUrl">) {
  return designerUrl ? (
    <a className="link" href={designerUrl} target="_blank" rel="noreferrer">
      {texts.openDesigner()}
    </a>
  ) : (
    <button type="button" className="link" onClick={() => saveDesignFile(getCurrentDesign())}>
      {texts.saveDesign()}
    </button>
  );
}

/** The compact view of a running design. The canvas can be dragged only while the reader has zoomed in. */
export function Player({ initialDesign, controlNames, designerUrl }: Props) {
  const [isZoomed, setZoomed] = useState(false);
  const scheme = useColorScheme();
  const { message } = useNotification();
  useFittedCanvas();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = scheme;
  }, [scheme]);
  const changeZoom = (isZoomingIn: boolean) => {
    setZoomed(isZoomingIn);
    (isZoomingIn ? zoomIn : fitView)();
  };

  return (
    <main className="player canvas" data-zoomed={isZoomed || undefined}>
      <h1 className="player-title">{getSettings(initialDesign).name}</h1>
      <RunBar />
      <Controls initialDesign={initialDesign} names={controlNames} />
      <ReactFlowProvider>
        <TopologyView {...PASSIVE_FLOW_PROPS} panOnDrag={isZoomed} />
      </ReactFlowProvider>
      <div className="player-status">
        <RunBanner />
        <div className="run-banner" role="alert" data-level="error">
          {message && formatMessage(message)}
        </div>
      </div>
      <div className="canvas-bottom">
        <IconButton icon={ZoomIn} label={texts.zoomIn()} onClick={() => changeZoom(true)} />
        {isZoomed && <IconButton icon={Maximize} label={texts.fit()} onClick={() => changeZoom(false)} />}
        <DesignLink designerUrl={designerUrl} />
        <Legend />
      </div>
    </main>
  );
}
