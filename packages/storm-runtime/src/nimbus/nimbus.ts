import { delimiter, join } from "node:path";
import { InputError, type Message } from "@tuplescope/core";
import { describeProcessFailure, JVM_OPTIONS, openToolchain, runTool, type SetupOptions } from "../bridge";
import { messages } from "./messages";
import type { NimbusTopology, TopologySummary } from "./nimbus-responses";
import { convertNimbusTopology, type RunningTopology } from "./running-topology";

export interface NimbusAddress {
  host: string;
  port: number;
}

/** The line that NimbusReader.java prints. */
type ReaderResponse<Value> =
  | { value: Value }
  /** Nimbus does not have the topology. A standby may lack one that the leader has. */
  | { unreachableLeader: string | null }
  /** The root cause's class name and text, and the address of the Nimbus that failed. */
  | { exception: string; address: string | null };

const MAX_EXCEPTION_LENGTH = 300;
const MESSAGES_BY_EXCEPTION = [
  [/ConnectException/, messages.connectionRefused],
  [/UnknownHost/, messages.unknownHost],
  [/Timeout/, messages.timedOut],
  [/Authorization/, messages.notAuthorized],
  [/SSLHandshake|CertPath/, messages.tlsFailed],
  [/Sasl|DIGEST-MD5|GSS|LoginException/, messages.saslFailed],
] as const;

function describeException(address: string, exception: string): Message {
  const createMessage = MESSAGES_BY_EXCEPTION.find(([pattern]) => pattern.test(exception))?.[1];
  const params = { address, exception: exception.slice(0, MAX_EXCEPTION_LENGTH) };
  return (createMessage ?? messages.requestFailed)(params);
}

/** Reads the topology `id`, or the topology list if `id` is undefined. */
async function queryNimbus<Value>(
  { host, port }: NimbusAddress,
  id: string | undefined,
  options: SetupOptions,
): Promise<Value> {
  const { java, classpath } = await openToolchain(options);
  // As for the `storm` command, storm.yaml in this directory holds the TLS and SASL settings.
  const { STORM_CONF_DIR, STORM_HOME } = process.env;
  const confDirectory = STORM_CONF_DIR || (STORM_HOME && join(STORM_HOME, "conf"));
  const fullClasspath = [classpath, ...(confDirectory ? [confDirectory] : [])].join(delimiter);
  // `id` is URL-encoded because the JVM decodes its arguments in the locale's charset.
  const args = [host, String(port), ...(id === undefined ? [] : [encodeURIComponent(id)])];
  const jvmArgs = [...JVM_OPTIONS, "-cp", fullClasspath, "dev.tuplescope.NimbusReader", ...args];
  const result = await runTool(java, jvmArgs, { signal: options.signal });
  const address = `${host}:${port}`;
  const responseLine = result.lines.findLast((line) => line.startsWith("{"));
  if (result.code !== 0 || !responseLine)
    throw new InputError(messages.clientFailed({ address, cause: describeProcessFailure(result) }));
  const response: ReaderResponse<Value> = JSON.parse(responseLine);
  if ("value" in response) return response.value;
  if ("exception" in response) throw new InputError(describeException(response.address ?? address, response.exception));
  const { unreachableLeader: leader } = response;
  throw new InputError(
    leader ? messages.leaderUnreachable({ id: id!, address, leader }) : messages.topologyNotAlive({ id: id! }),
  );
}

export function listTopologies(nimbus: NimbusAddress, options: SetupOptions = {}): Promise<TopologySummary[]> {
  return queryNimbus(nimbus, undefined, options);
}

/** Reads the structure and metrics of the running topology `id` from Nimbus. */
export async function readTopology(
  nimbus: NimbusAddress,
  id: string,
  options: SetupOptions = {},
): Promise<RunningTopology> {
  return convertNimbusTopology(await queryNimbus<NimbusTopology>(nimbus, id, options));
}
