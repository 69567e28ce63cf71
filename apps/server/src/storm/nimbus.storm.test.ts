import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { compileJava, JVM_OPTIONS, openToolchain } from "@tuplescope/storm-runtime/bridge";
import { listTopologies, readTopology } from "@tuplescope/storm-runtime/nimbus";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { execFileAsync, findFreePorts } from "./fixtures/real-cluster";

const PASSWORD = "test-password";
const confDirectory = mkdtempSync(join(tmpdir(), "tuplescope-nimbus-"));
const keystorePath = join(confDirectory, "keystore.p12");
const portsByEndpoint = new Map<string, number>();
let mockProcess: ChildProcess;
let closedPort: number;

beforeAll(async () => {
  const toolchain = await openToolchain();
  const keyOptions = "-genkeypair -keyalg EC -dname CN=127.0.0.1 -ext san=ip:127.0.0.1".split(" ");
  const storeOptions = ["-keystore", keystorePath, "-storepass", PASSWORD];
  await execFileAsync(toolchain.javac.replace(/javac$/, "keytool"), [...keyOptions, ...storeOptions]);
  const source = readFileSync(new URL("fixtures/MockNimbus.java", import.meta.url), "utf8");
  const classpath = await compileJava(toolchain, { "MockNimbus.java": source });
  [closedPort] = await findFreePorts(1);
  const args = [...JVM_OPTIONS, "-cp", classpath, "MockNimbus", keystorePath, PASSWORD, String(closedPort)];
  mockProcess = spawn(toolchain.java, args, { stdio: ["pipe", "pipe", "ignore"] });
  for await (const line of createInterface(mockProcess.stdout)) {
    if (line === "ready") return;
    const [endpoint, port] = line.split(" ");
    portsByEndpoint.set(endpoint, Number(port));
  }
  throw new Error("MockNimbus exited before it was ready.");
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => {
  mockProcess?.kill("SIGKILL");
  rmSync(confDirectory, { recursive: true });
});

function writeClientConfig(config) {
  writeFileSync(join(confDirectory, "storm.yaml"), JSON.stringify(config));
  vi.stubEnv("STORM_CONF_DIR", confDirectory);
}

function writeSaslConfig(password) {
  const loginPath = join(confDirectory, "jaas.conf");
  const loginModule = "org.apache.storm.shade.org.apache.zookeeper.server.auth.DigestLoginModule";
  writeFileSync(loginPath, `StormClient { ${loginModule} required username="ann" password="${password}"; };`);
  writeClientConfig({
    "storm.thrift.transport": "org.apache.storm.security.auth.digest.DigestSaslTransportPlugin",
    "java.security.auth.login.config": loginPath,
  });
}

const getAddress = (endpoint) => ({ host: "127.0.0.1", port: portsByEndpoint.get(endpoint) });
const getRespondingEndpoint = async (endpoint) => (await listTopologies(getAddress(endpoint)))[0].name;

test("a standby Nimbus leads to the leader", async () => {
  writeClientConfig({});
  expect(await getRespondingEndpoint("standby")).toBe("leader");
});

test("a Nimbus whose leader is unreachable is read itself, and names the leader if it lacks a topology", async () => {
  writeClientConfig({});
  expect(await getRespondingEndpoint("tunnel")).toBe("tunnel");
  await expect(readTopology(getAddress("tunnel"), "other-1-1")).rejects.toThrow(
    `leading Nimbus at 127.0.0.1:${closedPort}`,
  );
});

test("with the TLS setting, the plain-text port is replaced by the TLS ports of the seed and the leader", async () => {
  writeClientConfig({
    "nimbus.thrift.client.use.tls": true,
    "nimbus.thrift.port": portsByEndpoint.get("standby"),
    "nimbus.thrift.tls.port": portsByEndpoint.get("tlsStandby"),
    "nimbus.thrift.tls.client.auth.required": false,
    "nimbus.thrift.tls.client.truststore.path": keystorePath,
    "nimbus.thrift.tls.client.truststore.password": PASSWORD,
  });
  expect(await getRespondingEndpoint("standby")).toBe("tlsLeader");
});

test("SASL authenticates, and a wrong password is reported as a SASL failure", async () => {
  writeSaslConfig(PASSWORD);
  expect(await getRespondingEndpoint("sasl")).toBe("sasl");
  writeSaslConfig("wrong");
  await expect(getRespondingEndpoint("sasl")).rejects.toThrow("SASL authentication failed");
});
