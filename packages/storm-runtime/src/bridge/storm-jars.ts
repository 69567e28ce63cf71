import { existsSync, readdirSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InputError, type Message } from "@tuplescope/core";
import { ensureCacheDirectory, getCachePath } from "./cache";
import { messages } from "./messages";
import { describeProcessFailure } from "./process-failure";
import { runTool } from "./processes";
import { STORM_VERSION } from "./versions";

const CACHE_NAME = `storm-${STORM_VERSION}`;
const COPY_DEPENDENCIES_GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies";
/** Version 3.11.0 also reads the parent POM org.apache.storm:flux:2.8.3, which does not resolve. */
const COPY_GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.10.0:copy";

const formatDependency = (artifact: string) =>
  `<dependency><groupId>org.apache.storm</groupId><artifactId>${artifact}</artifactId>` +
  `<version>${STORM_VERSION}</version></dependency>`;

const POM = `<project><modelVersion>4.0.0</modelVersion>
<groupId>dev.tuplescope</groupId><artifactId>storm</artifactId><version>1</version>
<dependencies>${formatDependency("storm-client")}${formatDependency("storm-server")}</dependencies></project>`;

export interface SetupOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((notice: Message) => void) | undefined;
}

function getInstalledJarDirectory(stormHome: string): string {
  const libDirectory = resolve(stormHome, "lib");
  if (existsSync(libDirectory) && readdirSync(libDirectory).some((name) => name.startsWith("storm-server-2.")))
    return libDirectory;
  throw new InputError(messages.invalidStormHome({ stormHome }));
}

/** Throws an InputError if STORM_HOME is invalid, or if Storm is not cached and Maven is unavailable. */
export async function assertStormAvailable(): Promise<void> {
  if (process.env.STORM_HOME) return void getInstalledJarDirectory(process.env.STORM_HOME);
  if (existsSync(getCachePath(CACHE_NAME))) return;
  const result = await runTool("mvn", ["--version"]);
  if (result.spawnError) throw new InputError(messages.mavenNotOnPath());
  if (result.code !== 0) throw new InputError(messages.mavenNotWorking({ cause: describeProcessFailure(result) }));
}

async function downloadStorm(directory: string, { signal, onProgress }: SetupOptions): Promise<void> {
  await writeFile(join(directory, "pom.xml"), POM);
  const version = STORM_VERSION;
  let fileCount = 0;
  onProgress?.(messages.downloading({ version, fileCount }));
  const onLine = (line: string) => {
    if (line.includes("Downloaded from")) onProgress?.(messages.downloading({ version, fileCount: ++fileCount }));
  };
  const args = ["--batch-mode", COPY_DEPENDENCIES_GOAL, "-DoutputDirectory=lib"];
  const result = await runTool("mvn", args, { cwd: directory, signal, onLine });
  if (result.code !== 0)
    throw new InputError(messages.downloadFailed({ version, cause: describeProcessFailure(result) }));
}

/** Returns the path of Flux's jar in the cache, downloading if necessary. Storm's `lib` directory does not have it. */
export async function resolveFluxJar({ signal }: SetupOptions = {}): Promise<string> {
  const version = STORM_VERSION;
  const directory = await ensureCacheDirectory(`flux-${version}`, async (cwd) => {
    const args = ["--batch-mode", COPY_GOAL, `-Dartifact=org.apache.storm:flux-core:${version}`, "-DoutputDirectory=."];
    const result = await runTool("mvn", args, { cwd, signal });
    if (result.code !== 0)
      throw new InputError(messages.fluxDownloadFailed({ version, cause: describeProcessFailure(result) }));
  });
  return join(directory, `flux-core-${version}.jar`);
}

/** Returns the directory of Storm's jars: in STORM_HOME if set, otherwise in the cache, downloading if necessary. */
export async function resolveStormJarDirectory(options: SetupOptions = {}): Promise<string> {
  await assertStormAvailable();
  if (process.env.STORM_HOME) return getInstalledJarDirectory(process.env.STORM_HOME);
  return join(await ensureCacheDirectory(CACHE_NAME, (directory) => downloadStorm(directory, options)), "lib");
}
