import { InputError } from "@tuplescope/core";
import {
  type Design,
  encodeLinkPayload,
  FORMAT_VERSION,
  formatJson,
  stripImportMetadata,
  stripRecordedKeys,
} from "@tuplescope/topology";
import { prepareForSharing } from "../../state/registry/features";
import { sharingMessages } from "./messages";

/** Browsers accept longer URLs, but mail and chat clients truncate them. */
const MAX_LINK_LENGTH = 32_000;

/**
 * Returns a URL fragment, without its "#", that holds `content` compressed.
 *
 * @param name The fragment key, which identifies the content type.
 * @throws If the fragment exceeds `MAX_LINK_LENGTH`.
 */
export async function createLinkFragment(name: string, content: unknown): Promise<string> {
  const fragment = `${name}=${await encodeLinkPayload(formatJson(content))}`;
  if (fragment.length <= MAX_LINK_LENGTH) return fragment;
  throw new InputError(sharingMessages.linkTooLong({ length: fragment.length, maxLength: MAX_LINK_LENGTH }));
}

/** Returns the fragment that opens `design`, with its data inlined and without its imported source. */
export async function createDesignFragment(design: Design, includesRecordedKeys = false): Promise<string> {
  const sharedDesign = stripImportMetadata(includesRecordedKeys ? design : stripRecordedKeys(design));
  const portableDesign = await prepareForSharing(sharedDesign);
  return createLinkFragment("design", { ...portableDesign, version: FORMAT_VERSION });
}
