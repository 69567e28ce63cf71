import { InputError } from "@tuplescope/core";
import { decodeLinkPayload } from "@tuplescope/topology";
import { type DesignContent, EMBED_PATH, type ViewOptions } from "./format";
import { escapeHtml } from "./html";
import { pageMessages } from "./messages";

const EMBED_HEIGHT = 460;
/** Makes the embed taller in a window narrower than 620 pixels, where the topology wraps into rows. */
const EMBED_STYLE = "border: 0; min-height: min(600px, 1080px - 100vw)";

interface EmbedOptions extends ViewOptions {
  /** The address of a static site or a server, with its final slash. */
  siteUrl: string;
  /** The fragment of the design's share link, without "#". */
  designFragment: string;
  locale: string;
}

/** Everything is in the fragment, which a browser does not send to the host. */
export function createEmbedUrl({ siteUrl, designFragment, controls, followedKey = [], locale }: EmbedOptions): string {
  const parameters = new URLSearchParams(designFragment);
  for (const name of controls) parameters.append("control", name);
  for (const text of followedKey) parameters.append("follow", text);
  if (locale !== "en") parameters.append("lang", locale);
  return `${siteUrl}${EMBED_PATH}#${parameters}`;
}

export function formatEmbedElement(url: string, title: string): string {
  const attributes = `width="100%" height="${EMBED_HEIGHT}" style="${EMBED_STYLE}" loading="lazy"`;
  return `<iframe title="${escapeHtml(title)}" ${attributes} src="${escapeHtml(url)}"></iframe>`;
}

/** @throws InputError if `parameters`, which are those of a `createEmbedUrl` fragment, have no intact design. */
export async function readEmbedContent(parameters: URLSearchParams): Promise<DesignContent> {
  const [payload, followedKey] = [parameters.get("design"), parameters.getAll("follow")];
  if (payload === null) throw new InputError(pageMessages.noEmbeddedDesign());
  return {
    design: await decodeLinkPayload(payload),
    dataFiles: [],
    controls: parameters.getAll("control"),
    followedKey: followedKey.length > 0 ? followedKey : undefined,
  };
}
