import { createHash } from "node:crypto";
import { readdir, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { InputError } from "@tuplescope/core";
import { ensureCacheDirectory } from "./cache";
import { findJdk, type Jdk } from "./jdk";
import { messages } from "./messages";
import { describeProcessFailure } from "./process-failure";
import { runTool } from "./processes";
import { BRIDGE_SOURCES } from "./sources";
import { assertStormAvailable, resolveStormJarDirectory, type SetupOptions } from "./storm-jars";
import { MIN_JDK_VERSION } from "./versions";

/** Logs only errors, one line each, to standard error. Log4j loads this config from the classpath. */
const LOG4J_CONFIG = `<Configuration status="off" shutdownHook="disable">
  <Appenders>
    <Console name="errors" target="SYSTEM_ERR">
      <PatternLayout pattern="%m %ex{short.message}%n" charset="UTF-8" alwaysWriteExceptions="false"/>
    </Console>
  </Appenders>
  <Loggers><Root level="error"><AppenderRef ref="errors"/></Root></Loggers>
</Configuration>
`;

/** The paths required to compile and run Java against Storm. */
export interface Toolchain extends Jdk {
  /** The directory of Storm's jars. */
  jarDirectory: string;
  /** The compiled bridge classes, followed by Storm's jars. */
  classpath: string;
}

/**
 * Compiles the `.java` entries of `files`, and caches the output by a hash of the arguments. Only classes that leave
 * this machine need an older `release`.
 * @param files File contents by file name.
 * @returns `classpath` with the output directory prepended.
 */
export async function compileJava(
  { javac, classpath, release = MIN_JDK_VERSION }: Pick<Toolchain, "javac" | "classpath"> & { release?: number },
  files: Record<string, string>,
  signal?: AbortSignal,
): Promise<string> {
  const digest = createHash("sha256").update(JSON.stringify([classpath, release, files]));
  const classesDirectory = await ensureCacheDirectory(`classes-${digest.digest("hex").slice(0, 16)}`, async (cwd) => {
    for (const [name, text] of Object.entries(files)) await writeFile(join(cwd, name), text);
    const sources = (await readdir(cwd)).filter((name) => name.endsWith(".java"));
    const args = ["--release", String(release), "-proc:none", "-cp", classpath, "-d", ".", ...sources];
    const result = await runTool(javac, args, { cwd, signal });
    if (result.code !== 0) throw new InputError(messages.compilationFailed({ cause: describeProcessFailure(result) }));
  });
  return `${classesDirectory}${delimiter}${classpath}`;
}

/** Throws an InputError if the JDK or a source of Storm's jars is missing. Downloads and compiles nothing. */
export async function checkToolchain(): Promise<void> {
  await findJdk();
  await assertStormAvailable();
}

/** Locates the JDK, downloads Storm and compiles the bridge. The download and the compiled classes are cached. */
export async function openToolchain(options: SetupOptions = {}): Promise<Toolchain> {
  const jdk = await findJdk();
  const jarDirectory = await resolveStormJarDirectory(options);
  const files = { ...BRIDGE_SOURCES, "log4j2.xml": LOG4J_CONFIG };
  const classpath = await compileJava({ ...jdk, classpath: join(jarDirectory, "*") }, files, options.signal);
  return { ...jdk, jarDirectory, classpath };
}

/** JVM options that minimize startup time and prevent writes outside the JVM's working directory. */
export const JVM_OPTIONS = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Dlog4j2.disableJmx=true",
];
