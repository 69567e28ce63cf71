import type { Message } from "@tuplescope/core";
import { CodedError } from "@tuplescope/core";
import type { Reply } from "@tuplescope/protocol";
import { type STORM_REQUEST_SCHEMAS, unwrapReply } from "@tuplescope/protocol";
import type { RunningTopology, TopologySummary } from "@tuplescope/storm-runtime/nimbus";
import type { ProjectFormat } from "@tuplescope/storm-runtime/project";
import type { Verification } from "@tuplescope/storm-runtime/verify";
import type { Design } from "@tuplescope/topology";
import type { z } from "zod";
import { collectRunOptions } from "../../state/registry/features";
import { serverMessages } from "../../state/server/messages";

export interface RequestOptions {
  signal?: AbortSignal;
  onNotice?(notice: Message): void;
}

/** Null if the server was started without a cluster's address. */
export type TopologyListing = { nimbus: string; topologies: TopologySummary[] } | null;

type RequestName = keyof typeof STORM_REQUEST_SCHEMAS;
type RequestBody<Name extends RequestName> = z.input<(typeof STORM_REQUEST_SCHEMAS)[Name]>;

/**
 * Posts `body` as JSON to `/api/storm/<name>`.
 *
 * @throws On a network error or a non-2xx status.
 */
async function postRequest<Name extends RequestName>(
  name: Name,
  body: RequestBody<Name>,
  signal?: AbortSignal,
): Promise<Response> {
  const headers = { "content-type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body), signal: signal ?? null };
  const response = await fetch(`/api/storm/${name}`, request).catch(() => {
    throw new CodedError(serverMessages.connectionLost());
  });
  if (response.ok) return response;
  const { status } = response;
  throw new CodedError(status === 400 ? (await response.json()).error : serverMessages.requestRefused({ status }));
}

/**
 * Sends a request and reads its JSON Lines response: zero or more notices, passed to `onNotice`, then the reply.
 *
 * @throws If the reply is an error or the stream ends before the reply.
 */
async function streamRequest<Name extends RequestName, Value>(
  name: Name,
  body: RequestBody<Name>,
  { signal, onNotice }: RequestOptions = {},
): Promise<Value> {
  const reader = (await postRequest(name, body, signal)).body!.pipeThrough(new TextDecoderStream()).getReader();
  for (let partialLine = ""; ;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (value === undefined) throw new CodedError(serverMessages.connectionLost());
    const lines = (partialLine + value).split("\n");
    partialLine = lines.pop()!;
    for (const line of lines) {
      const message: { notice: Message } | Reply<Value> = JSON.parse(line);
      if (!("notice" in message)) return unwrapReply(message);
      onNotice?.(message.notice);
    }
  }
}

/** Returns `design` and its upload ids, after uploading its data files as a run does. */
async function createDesignBody(design: Design) {
  const { uploads = [] } = await collectRunOptions(design);
  return { design, uploads };
}

/** The server's requests that involve real Storm. A request that fails rejects with a `CodedError`. */
export const stormClient = {
  verifyDesign: async (design: Design, options?: RequestOptions): Promise<Verification> =>
    streamRequest("verify", await createDesignBody(design), options),
  listTopologies: (options?: RequestOptions): Promise<TopologyListing> => streamRequest("topologies", {}, options),
  readTopology: (id: string, options?: RequestOptions): Promise<RunningTopology> =>
    streamRequest("topology", { id }, options),
  /** Returns a Maven project as a zip archive. */
  createProject: async (design: Design, format: ProjectFormat, values: ReadonlyMap<string, string>): Promise<Blob> =>
    (await postRequest("project", { ...(await createDesignBody(design)), format, values: [...values] })).blob(),
};
