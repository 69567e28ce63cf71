/** A built-in that Node 26 has and Safari 17.5, Chrome 123 or Firefox 120 lacks. */
interface RecentBuiltIn {
  /** The property path from the global object. */
  path: string;
  /** The core-js module that provides it. */
  module: string;
  /** Matches source code that may use it. */
  usage: RegExp;
}

const toKebabCase = (name: string) => name.replace(/(?<!^)[A-Z]/g, "-$&").toLowerCase();

function listStatics(owner: string, names: string, modulePrefix = `es.${toKebabCase(owner)}`): RecentBuiltIn[] {
  return names.split(" ").map((name) => ({
    path: `${owner}.${name}`,
    module: `${modulePrefix}.${toKebabCase(name)}`,
    usage: new RegExp(`\\b${owner}\\.${name}\\b`),
  }));
}

function listMethods(owner: string, names: string, moduleSuffix = ""): RecentBuiltIn[] {
  return names.split(" ").map((name) => ({
    path: `${owner}.prototype.${name}`,
    module: `es.${toKebabCase(owner)}.${toKebabCase(name)}${moduleSuffix}`,
    // Zod has functions with the names of Set methods.
    usage: new RegExp(`(?<!\\bz\\s*)\\.${name}\\(`),
  }));
}

/** Ordered so that each path still resolves when the earlier ones have been deleted. */
export const RECENT_BUILT_INS: RecentBuiltIn[] = [
  ...listStatics("Array", "fromAsync"),
  ...listStatics("Error", "isError"),
  ...listStatics("Iterator", "concat from zip zipKeyed"),
  ...listStatics("JSON", "rawJSON").map((builtIn) => ({ ...builtIn, module: "es.json.raw-json" })),
  ...listStatics("Math", "f16round sumPrecise"),
  ...listStatics("Promise", "try withResolvers"),
  ...listStatics("RegExp", "escape", "es.regexp"),
  ...listStatics("Uint8Array", "fromBase64 fromHex"),
  ...listStatics("URL", "parse", "web.url"),
  ...listMethods("Iterator", "drop every filter find flatMap forEach map reduce some take toArray"),
  ...listMethods("Map", "getOrInsert getOrInsertComputed"),
  ...listMethods("WeakMap", "getOrInsert getOrInsertComputed"),
  ...listMethods(
    "Set",
    "difference intersection symmetricDifference union isDisjointFrom isSubsetOf isSupersetOf",
    ".v2",
  ),
  ...listMethods("Uint8Array", "setFromBase64 setFromHex toBase64 toHex"),
  { path: "Symbol.dispose", module: "es.symbol.dispose", usage: /Symbol\.dispose|\busing \w+ =/ },
  { path: "Symbol.asyncDispose", module: "es.symbol.async-dispose", usage: /Symbol\.asyncDispose|await using / },
  { path: "DisposableStack", module: "es.disposable-stack.constructor", usage: /\bDisposableStack\b/ },
  { path: "AsyncDisposableStack", module: "es.async-disposable-stack.constructor", usage: /AsyncDisposableStack/ },

  // The iterator helpers extend this constructor, and a search cannot tell them from array methods.
  { path: "Iterator", module: "es.iterator.constructor", usage: /\.map\(/ },
];

/** A script that deletes every recent built-in. `Symbol`'s properties are not configurable, so they remain. */
export const DELETE_BUILT_INS_SCRIPT = `
  for (const path of ${JSON.stringify(RECENT_BUILT_INS.map(({ path }) => path.split(".")))})
    Reflect.deleteProperty(path.slice(0, -1).reduce((owner, name) => owner[name], globalThis), path.at(-1));
`;
