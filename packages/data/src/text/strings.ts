/** Returns true if `text` has a non-whitespace character in [`start`, `end`). The fast path tests only the first. */
export function isNonBlank(text: string, start = 0, end = text.length): boolean {
  if (start === end) return false;
  const firstCharCode = text.charCodeAt(start);
  return (firstCharCode > 32 && firstCharCode < 127) || text.slice(start, end).trim() !== "";
}

/** Formats user text for a message: truncated to 40 characters, quoted and escaped to one line. */
export function quoteText(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 39)}…` : text);
}
