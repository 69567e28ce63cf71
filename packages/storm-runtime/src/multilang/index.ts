import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ComponentError, type Host } from "@tuplescope/components";
import { formatMessage, getErrorMessage } from "@tuplescope/core";
import type { Topology } from "@tuplescope/topology";
import { forEachLine } from "../bridge/lines";
import { SUPERVISOR_NODE_VERSION } from "../bridge/versions";
import { BoltTask } from "./bolt-task";
import { type GroupingHandshake, startGrouping } from "./grouping";
import { buildTaskDescriptor, type Handshake } from "./handshake";
import { type DataFile, MANIFEST_FILE, type Manifest } from "./manifest";
import { messages } from "./messages";
import { ObserverClient } from "./observer-client";
import type { Failure } from "./reports";
import { SpoutTask } from "./spout-task";
import type { Reply, Request } from "./task";

type OpenHost = (topology: Topology, data: DataFile[]) => Promise<Host>;

function writeJson(values: object[], terminator: string): void {
  // Storm's JSON parser drops an unescaped DEL character from a string.
  const text = values.map((value) => JSON.stringify(value) + terminator).join("");
  process.stdout.write(text.replaceAll("\x7f", "\\u007f"));
}

const writeReplies = (replies: object[]) => writeJson(replies, "\nend\n");

function toFailure(error: unknown): Failure {
  return { message: getErrorMessage(error), line: error instanceof ComponentError ? error.line : undefined };
}

function createErrorReply({ message, line }: Failure): Reply {
  return { command: "error", msg: formatMessage(line ? messages.atLine({ line, cause: message }) : message) };
}

/** Starts the task, and returns the handler for Storm's subsequent requests. */
async function startTask(handshake: Handshake, resourcesDirectory: string, openHost: OpenHost) {
  const readResource = (path: string) => JSON.parse(readFileSync(join(resourcesDirectory, path), "utf8"));
  const manifest: Manifest = readResource(MANIFEST_FILE);
  const configPath = new Map(manifest.configs).get(handshake.context.componentid);
  const descriptor = buildTaskDescriptor(handshake, manifest, configPath && readResource(configPath));
  const { id, definition } = descriptor.component;
  const task = definition!.kind === "spout" ? new SpoutTask(descriptor) : new BoltTask(descriptor);
  const data = manifest.data.flatMap((file) =>
    file.spout === id ? { ...file, path: resolve(resourcesDirectory, file.path) } : [],
  );
  const observerClient =
    manifest.observer && new ObserverClient(task, manifest.observer, { task: descriptor.taskId, component: id });
  try {
    task.start(await openHost(descriptor.topology, data));
  } catch (error) {
    if (!observerClient) throw error;
    observerClient.reportFailure(toFailure(error));
  }

  const idleReply: Reply = { command: "sync", params: 1000 };
  return (request: Request): Reply[] => {
    if (observerClient?.finished) return [idleReply];
    try {
      const syncReply = task.handleRequest(request);
      return [...task.replies.splice(0), syncReply];
    } catch (error) {
      const failure = toFailure(error);
      // On a cluster, an error reply kills the worker. In a local run, the observer ends the run and needs the counts.
      observerClient?.reportFailure(failure);
      return [observerClient ? idleReply : createErrorReply(failure)];
    }
  };
}

function prepareProcess(): void {
  if (Number.parseInt(process.versions.node, 10) < SUPERVISOR_NODE_VERSION) {
    // An older Node cannot format a Message. NodeComponent.java reports the requirement, followed by this output.
    console.error(`Node ${process.version}`);
    process.exit(1);
  }
  process.stdin.on("close", () => process.exit());
  process.stdout.on("error", () => process.exit());
}

/**
 * Serves one NodeGrouping.java, which does not wait for a reply to its handshake. The pid directory in a grouping's
 * context does not exist, so the process ends only with its standard input.
 */
export function serveGrouping(openHost: OpenHost): void {
  prepareProcess();
  let startup: ReturnType<typeof startGrouping> | undefined;
  forEachLine(process.stdin, (line) => {
    const request = JSON.parse(line);
    if (startup) return void startup.then((chooseTasks) => writeJson([chooseTasks(request)], "\n"));
    startup = startGrouping(request as GroupingHandshake, (topology) => openHost(topology, []));
  });
}

/** Serves one task over Storm's multilang protocol. `resourcesDirectory` contains the manifest and the data files. */
export function serveTask(resourcesDirectory: string, openHost: OpenHost): void {
  prepareProcess();
  let handleRequest: ((request: Request) => Reply[]) | undefined;
  const handleHandshake = async (handshake: Handshake) => {
    // When the supervisor kills a worker, it also kills the processes listed in `pidDir`.
    writeFileSync(join(handshake.pidDir, String(process.pid)), "");
    handleRequest = await startTask(handshake, resourcesDirectory, openHost).catch((error) => (): Reply[] => [
      createErrorReply(toFailure(error)),
    ]);
    writeReplies([{ pid: process.pid }]);
  };
  forEachLine(process.stdin, (line) => {
    if (line === "end") return;
    if (handleRequest) writeReplies(handleRequest(JSON.parse(line)));
    else void handleHandshake(JSON.parse(line));
  });
  process.stdin.on("close", () => process.exit());
  process.stdout.on("error", () => process.exit());
}
