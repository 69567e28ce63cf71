/**
 * Returns the address of the site's directory in `text`, ending in a slash, without a query or a fragment. Returns
 * undefined unless `text` is an HTTP or HTTPS address without credentials.
 */
export function parseShareUrl(text: string): string | undefined {
  if (!URL.canParse(text)) return undefined;
  const { protocol, origin, pathname, username, password } = new URL(text);
  if (!["http:", "https:"].includes(protocol) || username || password) return undefined;
  return `${origin}${pathname.replace(/\/(?:index\.html)?$/, "")}/`;
}
