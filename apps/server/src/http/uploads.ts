import { createHash, randomUUID } from "node:crypto";
import { createWriteStream, existsSync, mkdirSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { TempDirectory } from "@tuplescope/cleanup";
import { InputError, sumValues } from "@tuplescope/core";
import type { FastifyInstance } from "fastify";
import type { InputResolver } from "../sockets/run-handlers";
import { httpMessages } from "./messages";

const UPLOAD_QUOTA = { bytes: 10e9, files: 10_000 };

/**
 * Stores uploads in a temporary directory. The id of a file is its SHA-256, which deduplicates. The system's cleaner
 * may delete any file or the directory, so the disk decides which uploads exist.
 */
class UploadStore {
  private readonly sizesById = new Map<string, number>();
  private bytesInProgress = 0;
  private directory: TempDirectory | undefined;

  constructor(private readonly quota: typeof UPLOAD_QUOTA) {}

  getPath(id: string): string | undefined {
    const path = this.directory && this.sizesById.has(id) ? join(this.directory.path, id) : undefined;
    return path && existsSync(path) ? path : undefined;
  }

  hasCapacityFor(sizeBytes: number): boolean {
    const { sizesById, quota } = this;
    for (const id of sizesById.keys()) if (!this.getPath(id)) sizesById.delete(id);
    const usedBytes = this.bytesInProgress + sumValues([...sizesById.values()]);
    return usedBytes + sizeBytes <= quota.bytes && sizesById.size < quota.files;
  }

  async add(body: Readable, sizeBytes: number): Promise<string> {
    const directory = this.ensureDirectory();
    const temporaryPath = join(directory, randomUUID());
    const hash = createHash("sha256");
    this.bytesInProgress += sizeBytes;
    try {
      await pipeline(
        body.on("data", (bytes) => hash.update(bytes)),
        createWriteStream(temporaryPath),
      );
      const id = hash.digest("hex");
      if (!this.getPath(id)) await rename(temporaryPath, join(directory, id));
      this.sizesById.set(id, sizeBytes);
      return id;
    } finally {
      this.bytesInProgress -= sizeBytes;
      await rm(temporaryPath, { force: true });
    }
  }

  clear(): void {
    this.directory?.remove();
  }

  /** Replaces a deleted directory with a new one, because another user could have created one with the same name. */
  private ensureDirectory(): string {
    if (!this.directory || !existsSync(this.directory.path)) {
      this.clear();
      mkdirSync(tmpdir(), { recursive: true });
      this.directory = new TempDirectory(join(tmpdir(), "tuplescope-uploads"));
    }
    return this.directory.path;
  }
}

/**
 * Registers the routes for streaming uploads of data files. The files are deleted when the server closes.
 *
 * @returns A function that resolves upload ids to file paths.
 */
export function registerUploadRoutes(app: FastifyInstance, quota = UPLOAD_QUOTA): InputResolver {
  const store = new UploadStore(quota);
  app.addHook("onClose", async () => store.clear());
  app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", (_request, _body, done) => done(null));

    scope.post("/api/uploads", async ({ raw, headers }, reply) => {
      const sizeBytes = Number(headers["content-length"]);
      if (!(sizeBytes >= 0)) return reply.code(411).send({ error: httpMessages.missingContentLength() });
      if (!store.hasCapacityFor(sizeBytes)) {
        return reply.code(413).send({ error: httpMessages.uploadQuotaExceeded({ maxGb: quota.bytes / 1e9 }) });
      }
      try {
        return { id: await store.add(raw, sizeBytes) };
      } catch (error) {
        const { code = "" } = error as NodeJS.ErrnoException;
        return reply.code(507).send({ error: httpMessages.uploadWriteFailed({ errorCode: code }) });
      }
    });

    scope.get<{ Params: { id: string } }>("/api/uploads/:id", async ({ params }) => ({
      kept: store.getPath(params.id) !== undefined,
    }));
  });

  return (uploads) =>
    uploads.map(([spout, id]) => {
      const path = store.getPath(id);
      if (!path) throw new InputError(httpMessages.uploadNotFound({ componentId: spout }));
      return { spout, path };
    });
}
