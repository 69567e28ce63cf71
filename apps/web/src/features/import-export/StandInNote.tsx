import { standInTexts as texts } from "./texts/messages";
import "./import-export.css";
import { formatMessage } from "@tuplescope/core";
import type { ResolvedComponent } from "@tuplescope/topology";
import { runCommand } from "../../state/commands/commands";
import { useAssumptions } from "../../state/design/use-assumptions";
import { setSelection, useUi } from "../../state/view/store";
import { importExportLabels } from "./labels/messages";
import { importExportMessages } from "./messages";

export default function StandInNote({ component }: { component: ResolvedComponent }) {
  const { id, definition, source } = component;
  const assumption = useAssumptions().components.get(id);
  const isReadOnly = useUi((state) => state.readOnly);
  const className = source.imported?.className;
  return (
    <>
      {definition?.isStandIn && (
        <div className="stand-in-note" title={className}>
          {className ? texts.note({ className: className.split(/[.$]/).at(-1)! }) : texts.title()}
        </div>
      )}
      {assumption && (
        <div className="stand-in-note" data-assumed>
          {formatMessage(importExportMessages.assumptionLabel({ assumption }))}
        </div>
      )}
      {assumption === "syntheticKeys" && !isReadOnly && (
        <button
          type="button"
          className="supply-keys nodrag no-export"
          onClick={(event) => {
            event.stopPropagation();
            setSelection({ components: [id] });
            runCommand("supply-keys");
          }}
        >
          {importExportLabels.supplyKeys()}
        </button>
      )}
    </>
  );
}
