import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import react from "@vitejs/plugin-react";
import subsetFont from "subset-font";
import { defineConfig, type Plugin, type ViteUserConfig } from "vitest/config";
import { buildStaticSite } from "./scripts/build-static-site.ts";
import { buildPlayers } from "./scripts/players/build-players.ts";

const resolvePath = (path: string) => `${import.meta.dirname}/${path}`;

const HEAVY = ["storm", "load"];

/** The first browsers with light-dark(), which cannot be lowered for colours held in variables. */
const BROWSER_TARGET = ["chrome123", "firefox120", "safari17.5"];

type Environment = NonNullable<ViteUserConfig["environments"]>[string];

/** Everything is bundled, so that the installed package needs no dependencies. */
function nodeProgram(outDir: string, input: Record<string, string>, output = {}): Environment {
  return {
    consumer: "server",
    // Playwright, which only the benchmark uses, needs its own files around it.
    resolve: { noExternal: true, external: ["@playwright/test"] },
    build: {
      outDir: resolvePath(outDir),
      emptyOutDir: true,
      copyPublicDir: false,
      target: "node26",
      rolldownOptions: { input, output },
    },
  };
}

/** The entry script, which loads any polyfills, and the application that it then imports. */
const isFirstLoad = (fileName: string) => /^assets\/(index|app)-/.test(fileName);

/** The server sends these as they are, which matters when a whole room loads the page at once. */
const precompress: Plugin = {
  name: "precompress",
  applyToEnvironment: ({ name }) => name === "client",
  async writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((fileName) => /\.(js|css)$/.test(fileName))) {
      const bytes = readFileSync(`${dir}/${name}`);
      // Brotli and Zopfli are slow, so only the first load gets them. On a room's plain HTTP, browsers ask only for gzip.
      if (isFirstLoad(name)) writeFileSync(`${dir}/${name}.br`, brotliCompressSync(bytes));
      const gzipBytes = isFirstLoad(name)
        ? await gzipAsync(bytes, { numiterations: 1 })
        : gzipSync(bytes, { level: 9 });
      writeFileSync(`${dir}/${name}.gz`, gzipBytes);
    }
  },
};

const getCharacters = (first: number, last: number) => String.fromCharCode(...Array(last + 1).keys()).slice(first);

/**
 * Cuts the fonts to the characters, weights and features in use, which takes 35 KB off the first load. The second face
 * of shell.css has the accented letters, and rarer symbols fall back to the system's font.
 */
const trimFont: Plugin = {
  name: "trim-font",
  async generateBundle(_, bundle) {
    const options = { keepFeatures: ["kern", "tnum"], variationAxes: { wght: { min: 400, max: 700 } } };
    for (const file of Object.values(bundle)) {
      if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
      const isFirstFace = file.fileName.includes("-wght-");
      const text = isFirstFace ? `${getCharacters(0x20, 0x7e)}\u00a0×·±°–—‘’“”•…‹›−` : getCharacters(0xc0, 0xff);
      file.source = await subsetFont(Buffer.from(file.source), text, options);
    }
  },
};

export default defineConfig(({ mode }) => ({
  root: process.env.VITEST ? resolvePath(".") : resolvePath("apps/web"),
  // Relative URLs, so that the static site works under any path.
  base: "./",
  // React Flow imports a backport of what React 19 has built in.
  resolve: { alias: { "react-compiler-runtime": "react/compiler-runtime" } },
  plugins: [react(), trimFont, precompress],
  // QuickJS imports "module" only in Node.
  worker: { format: "es", rolldownOptions: { external: ["module"] } },
  environments: {
    client: {
      build: {
        outDir: resolvePath("dist/web"),
        emptyOutDir: true,
        chunkSizeWarningLimit: 1200,
        target: BROWSER_TARGET,
        rolldownOptions: { onLog: (level, log, handle) => log.code === "MODULE_LEVEL_DIRECTIVE" || handle(level, log) },
      },
    },
    server: nodeProgram("dist/server", {
      cli: resolvePath("apps/server/src/cli/main.ts"),
      run: resolvePath("apps/server/src/session-host/main.ts"),
    }),
    // One file, since it travels in a topology's jar.
    multilang: nodeProgram(
      "dist/multilang",
      { tuplescope: resolvePath("apps/server/src/storm/task-main.ts") },
      { entryFileNames: "[name].mjs", codeSplitting: false },
    ),
    bench: nodeProgram("apps/bench/dist", { main: resolvePath("apps/bench/src/main.ts") }),
  },
  builder: {
    async buildApp(builder) {
      const names = mode === "bench" ? [mode] : [...(mode === "server" ? [] : ["client"]), "server", "multilang"];
      for (const name of names) await builder.build(builder.environments[name]!);
      if (!names.includes("client")) return;
      await buildPlayers(resolvePath("dist/web"), BROWSER_TARGET);
      await buildStaticSite(resolvePath("dist/web"), resolvePath("dist/site"));
    },
  },
  test: {
    // The heavy suites, such as *.storm.test.ts, run apart and one file at a time.
    include: [`{apps/*,packages/*,tests}/src/**/*.${HEAVY.includes(mode) ? `${mode}.` : ""}test.{ts,tsx}`],
    // The search would otherwise follow every path through the links between workspace packages.
    exclude: ["**/node_modules/**", ...HEAVY.filter((suite) => suite !== mode).map((suite) => `**/*.${suite}.test.ts`)],
    fileParallelism: !HEAVY.includes(mode),
    setupFiles: [resolvePath("scripts/seed-properties.js"), resolvePath("apps/web/src/ui/test-setup.ts")],
    testTimeout: HEAVY.includes(mode) ? 600_000 : 60_000,
    hookTimeout: HEAVY.includes(mode) ? 600_000 : 60_000,
  },
}));
