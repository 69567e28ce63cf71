import type { Message } from "@tuplescope/core";
import type { SourceFile } from "../import";
import type { RefreshResult } from "../refresh";
import { SourcePatcher } from "./source-patcher";
import type { FileEdit } from "./unified-diff";

export { encodeOriginal, formatDiff } from "./unified-diff";

export interface SourcePatch {
  edits: FileEdit[];
  /** The changes that the edits lack, each with the reason. */
  manualChanges: Message[];
}

/**
 * Returns the edits that write the changes in a refreshed design into the files that own the values.
 * @param propertiesFile The file that gave `options.properties`, decoded as ISO-8859-1.
 * @throws InputError if the design is invalid.
 */
export async function createPatch(
  { design, sourceDesign, format, files, options }: RefreshResult,
  propertiesFile?: SourceFile,
): Promise<SourcePatch> {
  const patcher = new SourcePatcher({ files, propertiesFile, options }, sourceDesign, format, design);
  await patcher.applyChanges();
  const { sources, manualChanges } = patcher;
  const editedFiles = [...sources.files, sources.propertiesFile];
  const edits = [...files, propertiesFile].flatMap((file, index) => {
    const editedText = editedFiles[index]?.text ?? "";
    if (!file || editedText === file.text) return [];
    // A browser gives only a file's base name, whereas an include has its directory too.
    const { name } = sourceDesign.imported?.includes?.find(({ text }) => text === file.text) ?? file;
    return { file: { ...file, name }, editedText, isLatin1: file === propertiesFile };
  });
  return { edits, manualChanges };
}
