import "./review.css";
import { Button, Checkbox } from "@mantine/core";
import { formatMarkdownReport, includesKeysByDefault } from "@tuplescope/analysis";
import { useState } from "react";
import { useDesign } from "../../state/design/store";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { showNotification } from "../../ui/notifications/notify";
import { copyText, downloadFile } from "../../ui/platform/transfer";
import { pinBaseline, unpinBaseline, useBaseline } from "./baseline";
import { reviewFeatureMessages as messages, reviewTexts as texts } from "./messages";
import { ReviewView } from "./ReviewView";
import { useMeasuredDesign } from "./use-measured-design";

function pinAndClose(): void {
  pinBaseline();
  closeDialog();
}

/** Runs the design, and its baseline if one is pinned, and shows the report that a pull request gets. */
export default function ReportDialog() {
  const baselineDesign = useBaseline();
  const design = useDesign((state) => state.design);
  const current = useMeasuredDesign(design);
  const baseline = useMeasuredDesign(baselineDesign);
  const [keyPreference, setKeyPreference] = useState<boolean>();
  const includesKeys = keyPreference ?? includesKeysByDefault(design, baselineDesign);
  const error = current.error ?? baseline.error;
  const input =
    current.measured && (!baselineDesign || baseline.measured)
      ? { current: current.measured, baseline: baseline.measured, isTrial: true }
      : undefined;
  const formatReport = () => formatMarkdownReport(input!, includesKeys);
  const copyReport = () =>
    copyText(formatReport()) ? showNotification(messages.copied()) : showNotification(messages.copyRefused(), "error");

  return (
    <Dialog title={texts.title()} size={760}>
      <div className="stack" aria-busy={!input && !error}>
        <div className="review-baseline">
          <p className="muted">{baselineDesign ? texts.hasBaseline() : texts.noBaseline()}</p>
          <Button variant="default" onClick={baselineDesign ? unpinBaseline : pinAndClose}>
            {baselineDesign ? texts.unpin() : texts.pin()}
          </Button>
        </div>
        {error && <ErrorCallout message={messages.notRunnable({ cause: error })} />}
        {input ? <ReviewView input={input} includesKeys={includesKeys} /> : !error && <p>{texts.running()}</p>}
      </div>
      <div className="dialog-footer review-footer">
        <Checkbox
          label={texts.includeKeys()}
          title={texts.contentNote()}
          checked={includesKeys}
          onChange={({ target }) => setKeyPreference(target.checked)}
        />
        <Button
          variant="default"
          disabled={!input}
          onClick={() => downloadFile("report.md", formatReport(), "text/markdown")}
        >
          {texts.save()}
        </Button>
        <Button disabled={!input} onClick={copyReport}>
          {texts.copy()}
        </Button>
      </div>
    </Dialog>
  );
}
