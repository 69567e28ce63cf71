import { Button } from "@mantine/core";
import { getCurrentDesign } from "../../state/design/store";
import { saveDesignFile } from "../../state/persistence/design-file";
import { Dialog } from "../../ui/dialogs/Dialog";
import { serverRequiredTexts as texts } from "./messages";

export interface ServerRequirement {
  title: string;
  /** The command line that does the job. `FILE` stands for the design's file. */
  command: string;
  needsJava?: boolean;
}

/** Names the command for a job that the static site cannot do. */
export default function ServerRequiredDialog({ title, command, needsJava }: ServerRequirement) {
  const usesFile = command.includes("FILE");
  return (
    <Dialog title={title} size="md">
      <div className="stack">
        <p>{needsJava ? texts.needsServerAndJava() : texts.needsServer()}</p>
        <p>{usesFile ? texts.runWithFile() : texts.run()}</p>
        <code className="code-block">{command}</code>
        <p className="muted">{texts.installation()}</p>
      </div>
      {usesFile && (
        <div className="dialog-footer">
          <Button onClick={() => saveDesignFile(getCurrentDesign())}>{texts.saveFile()}</Button>
        </div>
      )}
    </Dialog>
  );
}
