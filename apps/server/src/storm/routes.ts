import { PassThrough, Readable } from "node:stream";
import { InputError, type Message } from "@tuplescope/core";
import { requireDataFiles } from "@tuplescope/data";
import { createReply, STORM_REQUEST_SCHEMAS } from "@tuplescope/protocol";
import { getTaskBundleUrl } from "@tuplescope/storm-runtime/bundle";
import type { NimbusAddress } from "@tuplescope/storm-runtime/nimbus";
import { LIMITS, readDesign, validateWithSchema } from "@tuplescope/topology";
import type { FastifyInstance } from "fastify";
import type { z } from "zod";
import { RunProcess } from "../runs/run-process";
import type { InputResolver } from "../sockets/run-handlers";
import { messages } from "./messages";

/** Each of these requests may start a JVM. */
const MAX_CONCURRENT_REQUESTS = 3;

interface StormRouteOptions {
  runEntry: URL;
  resolveInputs: InputResolver;
  /** Comes only from the command line, never from a request. */
  nimbus: NimbusAddress | undefined;
}

type RequestName = keyof typeof STORM_REQUEST_SCHEMAS;
type RequestBody<Name extends RequestName> = z.output<(typeof STORM_REQUEST_SCHEMAS)[Name]>;

function parseBody<Name extends RequestName>(name: Name, body: unknown): RequestBody<Name> {
  const { data, error } = validateWithSchema<unknown>(STORM_REQUEST_SCHEMAS[name], body);
  if (error) throw new InputError(messages.invalidRequest({ name, cause: error }));
  return data as RequestBody<Name>;
}

/** Registers the routes that verify a design, export a project and read a cluster. Their modules are loaded lazily. */
export function registerStormRoutes(
  app: FastifyInstance,
  { runEntry, resolveInputs, nimbus }: StormRouteOptions,
): void {
  const pendingRequests = new Set<Promise<unknown>>();
  const routeOptions = { bodyLimit: 3 * LIMITS.fileBytes };
  // Closing the server closes its connections, which aborts their requests. This hook waits for their cleanup.
  app.addHook("onClose", async () => void (await Promise.all(pendingRequests)));

  /** Responds with NDJSON: one line per progress notice, then the `Reply`. A client disconnect aborts `signal`. */
  function registerStreamingRoute<Name extends RequestName>(
    name: Name,
    handler: (body: RequestBody<Name>, signal: AbortSignal, onProgress: (notice: Message) => void) => Promise<unknown>,
  ): void {
    app.post(`/api/storm/${name}`, routeOptions, ({ body }, reply) => {
      const responseStream = new PassThrough();
      const abortController = new AbortController();
      reply.raw.on("close", () => abortController.abort(new InputError(messages.cancelled({ name }))));
      const writeLine = (line: object) => void responseStream.write(`${JSON.stringify(line)}\n`);
      const completion: Promise<unknown> = createReply(() => {
        if (pendingRequests.size >= MAX_CONCURRENT_REQUESTS)
          throw new InputError(messages.tooManyRequests({ maxCount: MAX_CONCURRENT_REQUESTS }));
        return handler(parseBody(name, body), abortController.signal, (notice) => writeLine({ notice }));
      }).then((result) => {
        pendingRequests.delete(completion);
        writeLine(result);
        responseStream.end();
      });
      pendingRequests.add(completion);
      return reply.type("application/x-ndjson").send(responseStream);
    });
  }

  registerStreamingRoute("verify", async ({ design, uploads }, signal, onProgress) => {
    const { verifyDesign } = await import("@tuplescope/storm-runtime/verify");
    return verifyDesign({
      createRun: () => new RunProcess(runEntry),
      design: readDesign(design),
      inputs: resolveInputs(uploads),
      signal,
      onProgress,
    });
  });

  registerStreamingRoute("topologies", async (_, signal, onProgress) => {
    if (!nimbus) return null;
    const { listTopologies } = await import("@tuplescope/storm-runtime/nimbus");
    return {
      nimbus: `${nimbus.host}:${nimbus.port}`,
      topologies: await listTopologies(nimbus, { signal, onProgress }),
    };
  });

  registerStreamingRoute("topology", async ({ id }, signal) => {
    if (!nimbus) throw new InputError(messages.noNimbusAddress());
    return (await import("@tuplescope/storm-runtime/nimbus")).readTopology(nimbus, id, { signal });
  });

  app.post("/api/storm/project", routeOptions, async ({ body }, reply) => {
    const { createProjectFiles, streamZip } = await import("@tuplescope/storm-runtime/project");
    const files = await createReply(() => {
      const { design: designJson, uploads, format, values } = parseBody("project", body);
      const [design, data] = [readDesign(designJson), resolveInputs(uploads)];
      requireDataFiles(design, data);
      return createProjectFiles(design, { format, data, values: new Map(values), bundle: getTaskBundleUrl(runEntry) });
    });
    if (!files.ok) return reply.code(400).send(files);
    return reply.type("application/zip").send(Readable.from(streamZip(files.value, "topology")));
  });
}
