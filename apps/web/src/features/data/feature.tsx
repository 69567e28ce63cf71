import { InputError } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { lazy } from "react";
import type { DropTarget, Feature } from "../../state/registry/features";
import { useUi } from "../../state/view/store";
import { loadDialog } from "../../ui/dialogs/lazy-dialog";
import { openFilePicker } from "../../ui/platform/transfer";
import { dataFileMessages, dataLabels as texts } from "./messages";

const DataSection = lazy(() => import("./DataSection"));
const KeysSection = lazy(() => import("./keys/KeysSection"));
const FileSampleProblem = lazy(() => import("./keys/FileSampleProblem"));
const FileNote = lazy(() => import("./FileNote"));

const hasFiles = ({ components }: Design) => components.some(({ config }) => config?.file);

async function openFiles([file, ...otherFiles]: File[], target: DropTarget): Promise<boolean> {
  if (!file || useUi.getState().readOnly) return false;
  if (otherFiles.length > 0) throw new InputError(dataFileMessages.multipleFiles());
  const { decompressFile } = await import("./decompress");
  await loadDialog(import("./DataDialog"), { file: await decompressFile(file), target });
  return true;
}

export const dataFeature: Feature = {
  commands: [
    {
      id: "use-data",
      group: "import",
      label: texts.attachCommand(),
      run: async () => openFiles(await openFilePicker(), { component: useUi.getState().selection.components[0] }),
    },
  ],
  ComponentSection: ({ component }) => {
    const { dataFile, usesPattern, suggestConfig } = component.definition ?? {};
    const fileEdge = component.inputs.find(({ from }) => from?.source.config?.file);
    return (
      <>
        {suggestConfig && fileEdge && <FileSampleProblem edge={fileEdge} />}
        {dataFile && <DataSection component={component} openFiles={openFiles} />}
        {(dataFile?.hasColumns || usesPattern) && <KeysSection component={component} />}
      </>
    );
  },
  NodeNote: ({ component }) => !!component.source.config?.file && <FileNote spout={component.source} />,
  beforeRun: async (design) =>
    hasFiles(design) ? { uploads: await (await import("./uploads")).uploadMissingFiles(design) } : {},
  beforeSharing: async (design) => (hasFiles(design) ? (await import("./inline")).inlineDataFiles(design) : design),
};

/** It accepts any file, so it is registered after every other file handler. */
export const dataFileFallback: Feature = { openFiles };
