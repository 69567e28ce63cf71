import { posix } from "node:path";

export interface IncludeFile {
  /** The path in the project. */
  name: string;
  text: string;
  /** The include's name in the Flux file. Set only if Flux will not find the file at `name`. */
  unresolvedName?: string;
}

/** Flux resolves a relative resource name against the package of its parser. */
const FLUX_PARSER_PACKAGE = "/org/apache/storm/flux/parser";
/** A YAML file inside the project. Any other path could escape it, or be read by Maven or the compiler. */
const SAFE_PATH_PATTERN =
  /^(?!target\/)(?:[\p{L}\p{N}_][\p{L}\p{N}_. -]*\/)*[\p{L}\p{N}_][\p{L}\p{N}_. -]*\.(?:ya?ml|flux)$/iu;

/** Gives each of `includes` the path at which Flux looks for it, or else a generated path under `includes/`. */
export function locateIncludes(
  includes: { name: string; text: string; isResource: boolean }[],
  topologyPath: string,
): IncludeFile[] {
  const textsByPath = new Map<string, string | null>([[topologyPath, null]]);
  return includes.flatMap(({ name, text, isResource }, index) => {
    const path = isResource ? `src/main/resources${posix.resolve(FLUX_PARSER_PACKAGE, name)}` : posix.normalize(name);
    // Some file systems ignore case.
    const key = path.toLowerCase();
    if (textsByPath.get(key) === text) return [];
    if (textsByPath.has(key) || !SAFE_PATH_PATTERN.test(path))
      return { name: `includes/include-${index + 1}.yaml`, text, unresolvedName: name };
    textsByPath.set(key, text);
    return { name: path, text };
  });
}
