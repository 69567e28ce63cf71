import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const BASE_PATH = "/courses/storm/";
const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves `directory` on loopback under `BASE_PATH`, with no header but the content type, and no fallback page. */
export async function serveDirectory(directory: string) {
  const missingPaths: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url!, "http://localhost");
    const path = join(directory, pathname.slice(BASE_PATH.length) || "index.html");
    const content = pathname.startsWith(BASE_PATH) ? await readFile(path).catch(() => undefined) : undefined;
    if (!content) missingPaths.push(pathname);
    response.writeHead(content ? 200 : 404, {
      "content-type": CONTENT_TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}`;
  return { url, missingPaths, stop, [Symbol.dispose]: stop };
}
