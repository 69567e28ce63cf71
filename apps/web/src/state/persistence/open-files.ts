import type { Message } from "@tuplescope/core";
import { InputError } from "@tuplescope/core";
import { decodeText } from "@tuplescope/data";
import { parseDesign } from "@tuplescope/topology";
import { runAndReportErrors } from "../../ui/notifications/notify";
import { type DropTarget, dispatchToFeatures } from "../registry/features";
import { detectFileKind } from "./file-kind";
import { persistenceMessages } from "./messages";
import { openDesign } from "./open";

/** Returns the `describeFailure` argument of `runAndReportErrors` for an operation that opens a file. */
export function describeOpenFailure({ name }: File) {
  return ({ cause }: { cause: Message }) => persistenceMessages.openFileFailed({ name, cause });
}

/** Opens the designs among `files` and dispatches the other files to the features. Errors become notifications. */
export async function openFiles(files: File[], target: DropTarget = {}): Promise<void> {
  const otherFiles: File[] = [];
  for (const file of files) {
    await runAndReportErrors(async () => {
      const kind = await detectFileKind(file);
      if (kind === "submission") throw new InputError(persistenceMessages.submissionFile());
      if (kind === "design") await openDesign(parseDesign(decodeText(new Uint8Array(await file.arrayBuffer()))));
      else otherFiles.push(file);
    }, describeOpenFailure(file));
  }
  if (otherFiles.length === 0) return;
  await runAndReportErrors(async () => {
    if (!(await dispatchToFeatures((feature) => feature.openFiles?.(otherFiles, target))))
      throw new InputError(persistenceMessages.unknownFileType());
  }, describeOpenFailure(otherFiles[0]!));
}
