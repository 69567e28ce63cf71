/** Matches a topology builder call that is not inside a YAML string or comment, or a frame of a stack trace. */
const JAVA_CALL =
  /^[^#"'\n]{0,2000}?(?:\.set(?:Spout|Bolt)|\bnew\s\s?(?:\w{0,30}TopologyBuilder|TridentTopology))\s?\((?!\w+\.java:|Unknown Source)/m;
const KEY_START = String.raw`(?:^[ \t\u00a0\ufeff]*|[{,] ?)["']?`;
/** Whitespace, comments, anchors and template statements between a key and its value. */
const GAP = String.raw`(?:\s|(?:#|\{%|\{\{)[^\n]*\n|&[\w-]+\s){0,400}`;
/** Matches a Flux section with the start of its first entry. A key alone is common in logs. */
const FLUX_SECTION = new RegExp(
  String.raw`${KEY_START}(?:(?:spouts|bolts|streams|includes)["']?[ \t]*:${GAP}[-[]|topologySource["']?[ \t]*:)${GAP}\{?${GAP}["']?(?:id|className|name|from|to|grouping|file|resource|override|parallelism|numTasks|constructorArgs|methodName|<<)["']?[ \t]*:`,
  "m",
);
const FLUX_KEY = new RegExp(
  String.raw`${KEY_START}(?:spouts|bolts|streams|includes|topologySource)["']?[ \t]*:|^(?:name|config|components|Spouts|Bolts)[ \t]*:`,
  "m",
);

/** Detects the format of `text` with regular expressions only, so it is cheap enough to call on every paste event. */
export function detectSourceFormat(text: string): "flux" | "java" | undefined {
  if (JAVA_CALL.test(text)) return "java";
  return FLUX_SECTION.test(text) ? "flux" : undefined;
}

/** Returns the format of `text`, which the user gave as a topology's source. One Flux key is then evidence enough. */
export function inferSourceFormat(text: string): "flux" | "java" | undefined {
  return detectSourceFormat(text) ?? (FLUX_KEY.test(text) ? "flux" : undefined);
}
