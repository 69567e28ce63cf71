import { ReactFlowProvider } from "@xyflow/react";
import { Maximize, Network, Redo2, Undo2, ZoomIn, ZoomOut } from "lucide-react";
import { useDesign } from "../../state/design/store";
import { useRun } from "../../state/run/store";
import { useUi } from "../../state/view/store";
import { createLazyComponent } from "../../ui/lazy/lazy-component";
import { Legend } from "../heatmap/Legend";
import { CommandIcon } from "../widgets/CommandIcon";
import { AdaptedLayoutNote } from "./AdaptedLayoutNote";
import { FollowKeyInput } from "./FollowKeyInput";
import { onConnect, onConnectEnd, reconnectHandlers } from "./gestures";
import { ParallelismEditorContext } from "./Parallelism";
import { ParallelismEditor } from "./ParallelismEditor";
import { RunBanner } from "./RunBanner";
import { TopologyView } from "./TopologyView";

const UnevenShuffleNote = createLazyComponent(() => import("./uneven-shuffle/UnevenShuffleNote"));
const Minimap = createLazyComponent(() => import("./Minimap"));

/** Above this component count, the minimap is visible by default. */
const MINIMAP_COMPONENT_THRESHOLD = 24;

const EDITING_PROPS = {
  nodesDraggable: true,
  nodesConnectable: true,
  connectionRadius: 28,
  reconnectRadius: 14,
  onConnect,
  onConnectEnd,
  ...reconnectHandlers,
};

/** The topology between two bars. Controls and notices are in the bars, so that they never cover the topology. */
export function Canvas() {
  const editable = !useUi((state) => state.readOnly);
  const isMinimapToggled = useUi((state) => state.isMinimapToggled);
  const hasRun = useRun((state) => state.frame !== undefined);
  const hasManyComponents = useDesign((state) => state.design.components.length > MINIMAP_COMPONENT_THRESHOLD);
  // The page of an observed topology has its own notices.
  const isSimulated = useDesign((state) => !state.topology.isObserved);
  const openCount = useDesign((state) => state.openCount);
  return (
    <div className="canvas">
      {/* The key remounts the flow for each opened design, which fits the viewport to that design. */}
      <ReactFlowProvider key={openCount}>
        <div className="canvas-top">
          <FollowKeyInput />
          {isSimulated && <RunBanner />}
          {isSimulated && hasRun && <UnevenShuffleNote />}
        </div>
        <ParallelismEditorContext value={editable ? ParallelismEditor : undefined}>
          <TopologyView {...(editable && EDITING_PROPS)} />
        </ParallelismEditorContext>
        <div className="canvas-bottom">
          <div className="canvas-tools">
            {editable && <CommandIcon id="undo" icon={Undo2} />}
            {editable && <CommandIcon id="redo" icon={Redo2} />}
            <CommandIcon id="zoom-out" icon={ZoomOut} />
            <CommandIcon id="zoom-in" icon={ZoomIn} />
            <CommandIcon id="fit" icon={Maximize} />
            {editable && <CommandIcon id="auto-layout" icon={Network} />}
          </div>
          <AdaptedLayoutNote />
          <Legend />
          {hasManyComponents !== isMinimapToggled && <Minimap />}
        </div>
      </ReactFlowProvider>
    </div>
  );
}
