import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { type ExtensionName, MAIN_TRANSLATION_SUFFIX } from "../../packages/pages/src/format.ts";
import { FACTORY_PARAMETERS, runModule } from "./module-loader.ts";

type Chunk = Rolldown.OutputChunk;

/** The dynamically imported modules at which each optional part begins. */
const EXTENSION_ROOT_PATTERNS: Record<ExtensionName, RegExp> = {
  sandbox:
    /\/components\/src\/(?:sandbox|script-analysis)\/index\.ts$|\/features\/scripts\/(?:\w*ScriptSection|ScriptRoute)\.tsx$/,
  readers: /\/session\/src\/data-files\.ts$/,
  analysis: /\/session\/src\/analysis\.ts$/,
  patterns: /\/components\/src\/patterns\/index\.ts$/,
};
const WORKER_PATTERN = /new Worker\(new URL\("([^"]+)", import\.meta\.url\), \{ type: "module" \}\)/g;
const ENTRY_NAME = "entry.js";
/** Read by player/runtime/parts.ts. */
const REGISTRY = "(globalThis.tuplescopePlayer??={factories:{},extensions:[]})";

const isExtensionRoot = ({ moduleIds }: Chunk, pattern: RegExp) => moduleIds.some((id) => pattern.test(id));

/** Returns `roots` and the chunks that they import, directly or not, without following an import of an excluded one. */
function findReachableChunks(roots: Chunk[], bundle: Rolldown.OutputBundle, excludedChunks: Chunk[] = []): Set<Chunk> {
  const chunks = new Set(roots);
  for (const { imports, dynamicImports } of chunks) {
    const dynamicChunks = dynamicImports.map((name) => bundle[name] as Chunk);
    for (const name of imports) chunks.add(bundle[name] as Chunk);
    for (const chunk of dynamicChunks) if (!excludedChunks.includes(chunk)) chunks.add(chunk);
  }
  return chunks;
}

function formatFactories(chunks: Iterable<Chunk>): string {
  const properties = [...chunks].map(
    ({ fileName, code }) => `"${fileName}":function(${FACTORY_PARAMETERS}){${code}\n}`,
  );
  return `Object.assign(${REGISTRY}.factories,{${properties}});`;
}

/** Rewrites the sequences that HTML interprets inside a script element. They occur only in literals. */
function escapeScript(code: string): string {
  if (code.includes("\0") || code.includes("\r")) throw new Error("A player script holds a NUL or CR character.");
  return code.replace(/<\/(?=script)/gi, "<\\/").replaceAll("<!--", "<!\\x2d-");
}

/** Returns a script for each translation in `localeDirectory`, with the namespaces that occur in `code`. */
function createTranslationParts(localeDirectory: string, code: string, nameSuffix: string): [string, string][] {
  const literals = new Set(code.match(/(?<=["'`])[\w.]+(?=["'`],\s*\{)/g));
  const isUsed = ([messageCode]: [string, unknown]) => literals.has(messageCode.replace(/\.[^.]+$/, ""));
  const locales = readdirSync(localeDirectory).map((fileName) => basename(fileName, ".json"));
  return locales
    .filter((locale) => locale !== "en")
    .map((locale) => {
      const { messages } = JSON.parse(readFileSync(`${localeDirectory}/${locale}.json`, "utf8"));
      const templates = Object.fromEntries(Object.entries(messages).filter(isUsed));
      return [locale + nameSuffix, `${REGISTRY}.translation=${JSON.stringify({ locale, templates })};`];
    });
}

function createCodeParts(bundle: Rolldown.OutputBundle): [string, string][] {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === "chunk");
  const entries = chunks.filter(({ isEntry }) => isEntry);
  const extensions = Object.entries(EXTENSION_ROOT_PATTERNS).map(([name, pattern]) => ({
    name,
    roots: chunks.filter((chunk) => isExtensionRoot(chunk, pattern)),
  }));
  const extensionRoots = extensions.flatMap(({ roots }) => roots);
  const mainChunks = findReachableChunks(entries, bundle, extensionRoots);
  const workerChunkNames = entries
    .filter(({ fileName }) => fileName !== ENTRY_NAME)
    .map((entry) => [entry.fileName, [...findReachableChunks([entry], bundle)].map(({ fileName }) => fileName)]);
  const css = files.map((file) => (file.type === "asset" ? file.source : "")).join("");
  const mainScript = [
    `document.head.appendChild(document.createElement("style")).textContent=${JSON.stringify(css)};`,
    formatFactories(mainChunks),
    `(${runModule})(${REGISTRY}.factories,"${ENTRY_NAME}",${JSON.stringify(Object.fromEntries(workerChunkNames))});`,
  ];
  return [
    ["main", mainScript.join("\n")],
    ...extensions.map(({ name, roots }): [string, string] => {
      const extensionChunks = [...findReachableChunks(roots, bundle, extensionRoots)].filter(
        (chunk) => !mainChunks.has(chunk),
      );
      return [name, `${formatFactories(extensionChunks)}${REGISTRY}.extensions.push("${name}");`];
    }),
  ];
}

/**
 * Replaces a bundle of CommonJS chunks by classic scripts that can be inlined in a page: "main", one for each extension,
 * and two for each translation. Workers become entries of the same bundle, so that they share its chunks.
 */
export function createPartsPlugin(localeDirectory: string): Plugin {
  return {
    name: "player-parts",
    transform: {
      order: "pre",
      filter: { code: "new Worker(" },
      handler(code, importer) {
        return code.replace(WORKER_PATTERN, (_, path) => {
          const fileName = `${basename(path, ".ts")}.js`;
          this.emitFile({ type: "chunk", id: path, importer, fileName });
          return `createPlayerWorker("${fileName}")`;
        });
      },
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const codeParts = createCodeParts(bundle);
        const scripts = codeParts.map(([, script]) => script);
        const translationParts = [
          ...createTranslationParts(localeDirectory, scripts.join(""), ""),
          ...createTranslationParts(localeDirectory, scripts[0]!, MAIN_TRANSLATION_SUFFIX),
        ];
        for (const fileName of Object.keys(bundle)) delete bundle[fileName];
        for (const [name, script] of [...codeParts, ...translationParts])
          this.emitFile({ type: "asset", fileName: `${name}.js`, source: escapeScript(script) });
      },
    },
  };
}
