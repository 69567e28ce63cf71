import "@xyflow/react/style.css";
import "../../workbench/shell/shell.css";
import "../../ui/ui.css";
import "../../workbench/heatmap/heatmap.css";
import "../../workbench/canvas/canvas.css";
import "../../workbench/canvas/node.css";
import "../../workbench/canvas/edge.css";
import "./player.css";
