import { Button } from "@mantine/core";
import type { Message } from "@tuplescope/core";
import { formatMessage, getErrorMessage } from "@tuplescope/core";
import { isSameDesign, stripImportMetadata } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { useDesign } from "../../state/design/store";
import { saveDesignFile } from "../../state/persistence/design-file";
import { Dialog } from "../../ui/dialogs/Dialog";
import { createDesignFragment } from "./link";
import { sharingMessages, shareDialogTexts as texts } from "./messages";
import { RecordedKeysCheckbox } from "./RecordedKeysCheckbox";
import { ShareLink } from "./ShareLink";

export default function ShareDialog() {
  const design = useDesign((state) => state.design);
  const [result, setResult] = useState<{ fragment?: string; errorMessage?: Message }>({});
  const [includesRecordedKeys, setIncludesRecordedKeys] = useState(false);
  useEffect(() => {
    // A link with the keys takes longer to compress, and must not replace a later one without them.
    let isCurrent = true;
    createDesignFragment(design, includesRecordedKeys).then(
      (fragment) => isCurrent && setResult({ fragment }),
      (error) => isCurrent && setResult({ errorMessage: getErrorMessage(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [design, includesRecordedKeys]);
  const hasImportedSource = !isSameDesign(design, stripImportMetadata(design));

  return (
    <Dialog title={texts.title()}>
      <div className="stack">
        <RecordedKeysCheckbox checked={includesRecordedKeys} onChange={setIncludesRecordedKeys} />
        {result.fragment && (
          <>
            <p>{texts.linkContent()}</p>
            <ShareLink fragment={result.fragment} />
          </>
        )}
        {result.errorMessage && (
          <p role="alert">{formatMessage(sharingMessages.sendFileInstead({ cause: result.errorMessage }))}</p>
        )}
        {hasImportedSource && <p className="callout">{texts.omittedSource()}</p>}
      </div>
      <div className="dialog-footer">
        <Button variant={result.errorMessage ? "filled" : "default"} onClick={() => saveDesignFile(design)}>
          {texts.saveFile()}
        </Button>
      </div>
    </Dialog>
  );
}
