import { resolve } from "node:path";
import { build, type InlineConfig, type Plugin } from "vite";
import { PLAYER_DIRECTORY, type PlayerName } from "../../packages/pages/src/format.ts";
import { createPartsPlugin } from "./player-parts.ts";

const resolveWebPath = (path: string) => resolve(import.meta.dirname, "../../apps/web", path);

/** A page of the word count has 300 KB in gzip. Preact saves 55 KB of that, and omitting Mantine another 20 KB. */
const DESIGN_PLAYER_ALIASES = [
  { find: /^react(-dom)?$/, replacement: "preact/compat" },
  { find: /^react-dom\/client$/, replacement: "preact/compat/client" },
  { find: /^react\/jsx-runtime$/, replacement: "preact/compat/jsx-runtime" },
  { find: /^.*\/notifications\/notify$/, replacement: resolveWebPath("src/player/design/notify.ts") },
];

/** Directives of React libraries, and code paths of Vite and Emscripten that a player never takes. */
const IGNORED_LOG_PATTERN =
  /^(MODULE_LEVEL_DIRECTIVE|EMPTY_IMPORT_META) |^SHIMMED_EXPORT .*\/zod\/|Module "module" has been externalized/;

/** A player uses installed fonts, which player/runtime/font.css lists. */
const omitFonts: Plugin = {
  name: "omit-fonts",
  transform: { order: "pre", filter: { id: /\.css$/ }, handler: (css) => css.replace(/@font-face \{[^}]*\}/g, "") },
};

/** Zod's schemas import its JSON Schema converter, which takes 8 KB. Only a settings form calls it. */
const omitJsonSchema: Plugin = {
  name: "omit-json-schema",
  load: {
    filter: { id: /\/zod\/v4\/core\/(to-json-schema|json-schema-processors)\.js$/ },
    handler: () => "export {};",
  },
};

function createPlayerConfig(player: PlayerName, webRoot: string, target: string[]): InlineConfig {
  return {
    configFile: false,
    root: resolveWebPath("."),
    publicDir: false,
    logLevel: "warn",
    plugins: [omitFonts, player === "design" && omitJsonSchema, createPartsPlugin(resolveWebPath("../../locales"))],
    resolve: { alias: player === "design" ? DESIGN_PLAYER_ALIASES : [], dedupe: ["preact"] },
    // Emscripten's loader reads it, although its WebAssembly is inlined.
    define: { "import.meta.url": '"file:///"' },
    build: {
      outDir: resolve(webRoot, PLAYER_DIRECTORY, player),
      emptyOutDir: true,
      target,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        shimMissingExports: player === "design",
        input: { entry: resolveWebPath(`src/player/${player}/main.ts`) },
        output: {
          format: "cjs",
          dynamicImportInCjs: false,
          entryFileNames: "[name].js",
          chunkFileNames: "[hash].js",
        },
        onLog: (level, log, handle) => IGNORED_LOG_PATTERN.test(`${log.code} ${log.message}`) || handle(level, log),
      },
    },
  };
}

/** Builds the scripts of one-file pages and the embed into `webRoot`, for the browsers in `target`. */
export async function buildPlayers(webRoot: string, target: string[]): Promise<void> {
  for (const player of ["design", "lesson"] as const) await build(createPlayerConfig(player, webRoot, target));
}
