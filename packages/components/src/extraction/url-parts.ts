export const URL_PARTS = ["host", "path"] as const;

/**
 * The host and the path of RFC 3986, from the start of the authority. Unlike the WHATWG parser, it leaves both as they
 * are written, as `java.net.URL` does. White space and quotes end a URL within a log line.
 */
const AUTHORITY_AND_PATH_PATTERN = /(?:[^\s"<>/?#@]*@)?(\[[^\s\]]*\]|[^\s"<>/?#:]*)(?::\d*)?([^\s"<>?#]*)/y;

/**
 * Returns the host, in lower case, or the path of the first URL in `text`. A text without white space, such as
 * `example.org/a`, needs no scheme. Returns null if there is no URL, or if it has no host.
 */
export function readUrlPart(text: string, part: (typeof URL_PARTS)[number]): string | null {
  const separatorIndex = text.indexOf("://");
  const url = separatorIndex < 0 ? text.trim().replace(/^\/\//, "") : text;
  if (separatorIndex < 0 && (url === "" || /\s/.test(url))) return null;
  AUTHORITY_AND_PATH_PATTERN.lastIndex = separatorIndex < 0 ? 0 : separatorIndex + 3;
  const [, host, path] = AUTHORITY_AND_PATH_PATTERN.exec(url)!;
  return part === "host" ? host!.toLowerCase() || null : path || "/";
}
