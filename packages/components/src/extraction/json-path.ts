const SEGMENT_PATTERN = /\.([^.[\]*\s]+)|\[(-?\d+)\]|\['([^']*)'\]|\["([^"]*)"\]/gy;

/** A property name, or an array index. A negative index counts from the end. */
type Segment = string | number;

/** Parses the path of one value, with or without its leading `$`. Returns undefined if `path` is not one. */
export function parseJsonPath(path: string): Segment[] | undefined {
  const relativePath = path.trim().replace(/^\$(?=[.[]|$)/, "");
  const text = /^(?:[.[]|$)/.test(relativePath) ? relativePath : `.${relativePath}`;
  const matches = [...text.matchAll(SEGMENT_PATTERN)];
  if (matches.map(([match]) => match).join("") !== text) return undefined;
  return matches.map(([, name, index, ...quotedNames]) =>
    index ? Number(index) : (name ?? quotedNames[0] ?? quotedNames[1]!),
  );
}

function getChild(parent: unknown, segment: Segment): unknown {
  if (Array.isArray(parent)) return Number.isInteger(Number(segment)) ? parent.at(Number(segment)) : undefined;
  const isOwnProperty = typeof parent === "object" && parent !== null && Object.hasOwn(parent, segment);
  return isOwnProperty ? (parent as Record<Segment, unknown>)[segment] : undefined;
}

/** Quotes every number, so that `JSON.parse` keeps the digits of one that a double cannot hold. */
function quoteNumbers(json: string): string {
  return json.replace(/"(?:[^"\\]|\\.)*"|-?\d[\d.eE+-]*/g, (token) => (token[0] === '"' ? token : `"${token}"`));
}

/**
 * Returns the text of the value at `segments` in `text`, or null if there is none. Anything before the first "{", such
 * as a log line's timestamp, is ignored.
 */
export function readJsonValue(text: string, segments: readonly Segment[]): string | null {
  const json = text.slice(Math.max(0, text.indexOf(typeof segments[0] === "number" ? "[" : "{")));
  const readValue = (source: string) => segments.reduce(getChild, JSON.parse(source) as unknown);
  try {
    const value = readValue(json);
    if (value === undefined || value === null) return null;
    if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER)
      return readValue(quoteNumbers(json)) as string;
    return typeof value === "string" ? value : JSON.stringify(value);
  } catch {
    return null;
  }
}
