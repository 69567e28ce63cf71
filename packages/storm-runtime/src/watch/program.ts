import { readFile, stat } from "node:fs/promises";
import { basename, delimiter, resolve } from "node:path";
import { compileJava, openToolchain, resolveFluxJar, type SetupOptions } from "../bridge";
import { ensureProbeJar } from "../probe";

const FLUX_MAIN_CLASS = "org.apache.storm.flux.Flux";

const files = import.meta.glob<string>("./java/*.java", { query: "?raw", import: "default", eager: true });
const LAUNCHER_SOURCES = Object.fromEntries(Object.entries(files).map(([path, source]) => [basename(path), source]));

/** The user's program. It must come from the command line, never from a page, a link or a file. */
export interface Program {
  /** A jar, or a directory of classes. */
  jar: string;
  /** A class name, or the path of a Flux file. */
  entryPoint: string;
  /** Java classpaths, each of one or more entries. */
  classpaths: string[];
  args: string[];
}

/** How to run a `Program` under Launcher.java. */
export interface JavaCommand {
  java: string;
  classpath: string;
  mainClass: string;
  args: string[];
}

export const isFluxFile = (entryPoint: string) => /\.(?:ya?ml|flux)$/i.test(entryPoint);

/** A zip file stores the names of its entries uncompressed. */
async function bundlesFlux(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  return !!stats?.isFile() && (await readFile(path)).includes(`${FLUX_MAIN_CLASS.replaceAll(".", "/")}.class`);
}

/** Downloads and compiles whatever `program` needs that is not cached. */
export async function resolveJavaCommand(program: Program, options: SetupOptions): Promise<JavaCommand> {
  const toolchain = await openToolchain(options);
  const stormClasspath = [await ensureProbeJar(toolchain, options.signal), toolchain.classpath].join(delimiter);
  const launcherClasspath = await compileJava(
    { ...toolchain, classpath: stormClasspath },
    LAUNCHER_SOURCES,
    options.signal,
  );
  const { jar, entryPoint, classpaths, args } = program;
  const command = isFluxFile(entryPoint)
    ? { mainClass: FLUX_MAIN_CLASS, args: [entryPoint, "--no-splash", "--no-detail", ...args] }
    : { mainClass: entryPoint, args };
  const userEntries = [jar, ...classpaths.flatMap((classpath) => classpath.split(delimiter))].filter(Boolean);
  const needsFlux =
    command.mainClass === FLUX_MAIN_CLASS && !(await Promise.all(userEntries.map(bundlesFlux))).includes(true);
  // Storm precedes the user's classes, as on a cluster, so it shadows a bundled Storm and its logging.
  const entries = [
    launcherClasspath,
    ...userEntries.map((entry) => resolve(entry)),
    ...(needsFlux ? [await resolveFluxJar(options)] : []),
  ];
  return { ...command, java: toolchain.java, classpath: entries.join(delimiter) };
}
