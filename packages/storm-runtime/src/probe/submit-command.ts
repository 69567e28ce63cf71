import { createProbeConfig, type ProbeSettings } from "./settings";

/** Quotes `word` for a POSIX shell, if it needs quoting. */
function quoteShellWord(word: string): string {
  return /^[\w./=:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Returns the `storm jar` command that attaches the probe, with placeholders for the user's jar and class. */
export function formatSubmitCommand(jarPath: string, settings: ProbeSettings): string {
  // Storm parses each value as JSON, and takes one that is not JSON as a string.
  const options = Object.entries(createProbeConfig(settings)).flatMap(([key, value]) => [
    "-c",
    `${key}=${typeof value === "string" ? value : JSON.stringify(value)}`,
  ]);
  return ["storm", "jar", "app.jar", "com.example.Main", "--jars", jarPath, ...options].map(quoteShellWord).join(" ");
}
