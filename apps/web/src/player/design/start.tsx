import "./styles";
import { CodedError, coreMessages, formatMessage, getErrorMessage } from "@tuplescope/core";
import { type DesignContent, listDesignExtensions, readEmbedContent, validateViewOptions } from "@tuplescope/pages";
import { type Design, getSettings, parseDesign } from "@tuplescope/topology";
import { createRoot } from "react-dom/client";
import { showDesign } from "../../state/design/store";
import { fillMissingPositions } from "../../state/layout/auto-layout";
import { createLocalRunClient } from "../../state/local/local-run-client";
import { features } from "../../state/registry/features";
import { connectRuns, followKey } from "../../state/run/controls";
import { setRunClient } from "../../state/run/run-client";
import { useUi } from "../../state/view/store";
import { isExtensionLoaded } from "../runtime/parts";
import { loadPart } from "./load-part";
import { Player } from "./Player";
import { runWhileVisible } from "./run-while-visible";

async function loadMissingExtensions(design: Design): Promise<void> {
  const missingExtensions = listDesignExtensions(design).filter((name) => !isExtensionLoaded(name));
  if ((await Promise.all(missingExtensions.map(loadPart))).includes(false))
    throw new CodedError(coreMessages.moduleLoadFailed());
}

function connectRunClient({ dataFiles }: DesignContent): void {
  const blobs = new Map(dataFiles.map(([spoutId, base64]) => [spoutId, new Blob([Uint8Array.fromBase64(base64)])]));
  // A spout's id is also the id of its file.
  features.push({ beforeRun: async () => ({ uploads: dataFiles.map(([spoutId]) => [spoutId, spoutId]) }) });
  setRunClient(createLocalRunClient((spoutId) => blobs.get(spoutId)));
  connectRuns();
}

/** Opens the design of `content`, and runs it whenever it is on screen. Returns it with a position for every node. */
async function openContent(content: DesignContent): Promise<Design> {
  // There is no panel, so a layout can use the whole height.
  useUi.setState({ panelOpen: false });
  const design = await fillMissingPositions(parseDesign(content.design));
  validateViewOptions(design, content);
  await loadMissingExtensions(design);
  document.title = getSettings(design).name;
  showDesign(design);
  connectRunClient(content);
  followKey(content.followedKey);
  runWhileVisible();
  return design;
}

/** Plays `pageContent` or, in the embed, the content that the fragment's `parameters` hold. */
export async function startPlayer(pageContent: DesignContent | undefined, parameters: URLSearchParams): Promise<void> {
  const root = createRoot(document.getElementById("root")!);
  try {
    const content = pageContent ?? (await readEmbedContent(parameters));
    const design = await openContent(content);
    const designerUrl = pageContent ? undefined : `./#design=${encodeURIComponent(parameters.get("design")!)}`;
    root.render(<Player initialDesign={design} controlNames={content.controls} designerUrl={designerUrl} />);
  } catch (error) {
    root.render(
      <p className="callout error-fallback" data-severity="error" role="alert">
        {formatMessage(getErrorMessage(error))}
      </p>,
    );
  }
}
