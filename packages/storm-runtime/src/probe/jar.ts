import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, delimiter, join } from "node:path";
import { zipSync } from "fflate";
import { compileJava, ensureCacheDirectory, type Toolchain } from "../bridge";

export const PROBE_JAR_NAME = "tuplescope-probe.jar";

/** The oldest Java that Storm 2.x supports. */
const PROBE_JAVA_VERSION = 8;
const PACKAGE_PATH = "dev/tuplescope/probe";

const files = import.meta.glob<string>("./java/*.java", { query: "?raw", import: "default", eager: true });
const PROBE_SOURCES = Object.fromEntries(Object.entries(files).map(([path, source]) => [basename(path), source]));

/** Returns the path of the probe's jar in the cache, and builds it on first use. */
export async function ensureProbeJar({ javac, jarDirectory }: Toolchain, signal?: AbortSignal): Promise<string> {
  const compiler = { javac, classpath: join(jarDirectory, "*"), release: PROBE_JAVA_VERSION };
  const classesDirectory = (await compileJava(compiler, PROBE_SOURCES, signal)).split(delimiter)[0]!;
  const jarCacheDirectory = await ensureCacheDirectory(`probe-${basename(classesDirectory)}`, async (directory) => {
    const entries: Record<string, Uint8Array> = {};
    for (const name of await readdir(join(classesDirectory, PACKAGE_PATH)))
      entries[`${PACKAGE_PATH}/${name}`] = await readFile(join(classesDirectory, PACKAGE_PATH, name));
    await writeFile(join(directory, PROBE_JAR_NAME), zipSync(entries));
  });
  return join(jarCacheDirectory, PROBE_JAR_NAME);
}
