// Only the Mantine components in use, in Mantine's order. The full stylesheet would add 35 KB to the initial bundle.
// Those that only dialogs use are in ui/dialogs/modal-styles.ts.
import "@mantine/core/styles/baseline.layer.css";
import "@mantine/core/styles/global.layer.css";
import "@mantine/core/styles/UnstyledButton.layer.css";

import "@mantine/core/styles/Loader.layer.css";
import "@mantine/core/styles/CloseButton.layer.css";
import "@mantine/core/styles/Input.layer.css";
import "@mantine/core/styles/Combobox.layer.css";
import "@mantine/core/styles/InlineInput.layer.css";
import "@mantine/core/styles/ActionIcon.layer.css";
import "@mantine/core/styles/Button.layer.css";
import "@mantine/core/styles/Checkbox.layer.css";
import "@mantine/core/styles/Kbd.layer.css";

import "@mantine/core/styles/Tabs.layer.css";
import "@xyflow/react/style.css";
import "./workbench/shell/shell.css";
import "./ui/ui.css";
import "./workbench/heatmap/heatmap.css";
import "./workbench/canvas/canvas.css";
import "./workbench/canvas/node.css";
import "./workbench/canvas/edge.css";
import "./workbench/panel/panel.css";
import "./workbench/shell/palette.css";
import "./workbench/shell/compact.css";
