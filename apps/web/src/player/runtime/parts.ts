import type { Translation } from "@tuplescope/core";
import { CONTENT_ELEMENT_ID, type ExtensionName } from "@tuplescope/pages/format";

/** What the player's scripts have registered. scripts/players/player-parts.ts generates the code that writes it. */
declare const tuplescopePlayer: { extensions: ExtensionName[]; translation?: Translation };

export const getLoadedTranslation = () => tuplescopePlayer.translation;

export const isExtensionLoaded = (name: ExtensionName) => tuplescopePlayer.extensions.includes(name);

/** Returns the content of a one-file page, or undefined in the embed, whose content is in its URL. */
export function readPageContent<Content>(): Content | undefined {
  const element = document.getElementById(CONTENT_ELEMENT_ID);
  return element ? JSON.parse(element.textContent) : undefined;
}
