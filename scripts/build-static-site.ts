import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "vite";

/** Read by `hasServer`, in apps/web/src/state/server/deployment.ts. */
const STATIC_SITE_MARKER = '<meta name="tuplescope-static-site" content="true" />';

function listPrecacheEntries(siteDirectory: string) {
  return readdirSync(siteDirectory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort()
    .map((path) => ({
      url: relative(siteDirectory, path).replaceAll(sep, "/"),
      revision: createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16),
    }));
}

/** Writes the static site: the built web app in `webDirectory`, marked as serverless, with a service worker. */
export async function buildStaticSite(webDirectory: string, siteDirectory: string): Promise<void> {
  rmSync(siteDirectory, { recursive: true, force: true });
  // Only the Tuplescope server sends the precompressed files.
  cpSync(webDirectory, siteDirectory, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const indexPath = join(siteDirectory, "index.html");
  writeFileSync(indexPath, readFileSync(indexPath, "utf8").replace("<title>", `${STATIC_SITE_MARKER}\n    <title>`));
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { PRECACHE_ENTRIES: JSON.stringify(listPrecacheEntries(siteDirectory)) },
    build: {
      outDir: siteDirectory,
      emptyOutDir: false,
      rolldownOptions: {
        input: join(import.meta.dirname, "../apps/web/src/features/static-site/service-worker.ts"),
        output: { format: "iife", entryFileNames: "[name].js" },
      },
    },
  });
}
