import { parseShareUrl } from "@tuplescope/protocol";
import { hasServer } from "../../state/server/deployment";
import { createStorageEntry } from "../../ui/platform/web-storage";

/** The address that this browser's user has chosen for links, if any. */
export const chosenShareUrl = createStorageEntry<string>("localStorage", "shareUrl");

/** Returns the value of the server's `--share-url`. A room, which refuses the request, has none. */
async function fetchServerShareUrl(): Promise<string | undefined> {
  const { shareUrl } = await (await fetch("/api/share-url")).json();
  return shareUrl ?? undefined;
}

/** Returns the address that links use unless the user chooses one: the server's `--share-url`, or else this site's. */
export async function getDefaultShareUrl(): Promise<string> {
  const serverShareUrl = hasServer ? await fetchServerShareUrl().catch(() => undefined) : undefined;
  return serverShareUrl ?? new URL(".", location.href).href;
}

/** Returns the address of the site at which links open. It ends in a slash. */
export async function getShareUrl(): Promise<string> {
  return parseShareUrl(chosenShareUrl.get() ?? "") ?? getDefaultShareUrl();
}
