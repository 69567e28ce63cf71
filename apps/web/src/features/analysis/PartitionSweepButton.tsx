import { Button } from "@mantine/core";
import type { ResolvedComponent } from "@tuplescope/topology";
import { loadDialog } from "../../ui/dialogs/lazy-dialog";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { partitionSweepTexts as texts } from "./partition-sweep/messages";

export default function PartitionSweepButton({ component: { id } }: { component: ResolvedComponent }) {
  const openDialog = () => runAndReportErrors(() => loadDialog(import("./PartitionSweepDialog"), { spoutId: id }));
  return (
    <Button variant="default" onClick={() => void openDialog()}>
      {texts.open()}
    </Button>
  );
}
