import { ActionIcon } from "@mantine/core";
import { Minimize2 } from "lucide-react";
import { useLayoutEffect } from "react";
import { runCommand } from "../../../state/commands/commands";
import { getSelectionSize, useUi } from "../../../state/view/store";
import { useFittedCanvas } from "../../../workbench/viewport/use-fitted-canvas";
import { presenterTexts } from "./messages";
import "./presenter.css";

/** Enables the presenter view while mounted, and renders the button that exits it. */
export default function PresenterView() {
  const hasSelection = useUi((state) => getSelectionSize(state.selection) > 0);
  useFittedCanvas();
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.large = hasSelection ? "inspecting" : "";
    return () => void delete dataset.large;
  }, [hasSelection]);
  const label = presenterTexts.leavePresenterView();
  return (
    <ActionIcon
      variant="default"
      size={30}
      aria-label={label}
      title={label}
      onClick={() => runCommand("presenter-view")}
    >
      <Minimize2 size={15} />
    </ActionIcon>
  );
}
