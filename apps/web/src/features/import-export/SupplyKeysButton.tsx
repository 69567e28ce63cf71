import { Button } from "@mantine/core";
import { runCommand } from "../../state/commands/commands";
import { useUi } from "../../state/view/store";
import { importExportLabels } from "./labels/messages";

/** Acts on the selected bolt, or on the target of the selected edge. */
export function SupplyKeysButton() {
  if (useUi((state) => state.readOnly)) return null;
  return (
    <Button variant="default" onClick={() => runCommand("supply-keys")}>
      {importExportLabels.supplyKeys()}
    </Button>
  );
}
