import { join } from "node:path";
import { InputError } from "@tuplescope/core";
import { messages } from "./messages";
import { describeProcessFailure } from "./process-failure";
import { runTool } from "./processes";
import { MIN_JDK_VERSION } from "./versions";

export interface Jdk {
  java: string;
  javac: string;
}

/**
 * Locates the JDK in JAVA_HOME if set, otherwise on the PATH.
 * @throws InputError if there is no JDK of at least `MIN_JDK_VERSION`.
 */
export async function findJdk(): Promise<Jdk> {
  const javaHome = process.env.JAVA_HOME;
  const getToolPath = (name: string) => (javaHome ? join(javaHome, "bin", name) : name);
  const javac = getToolPath("javac");
  const minVersion = MIN_JDK_VERSION;
  const result = await runTool(javac, ["-version"]);
  if (result.spawnError) {
    throw new InputError(
      javaHome ? messages.jdkNotInJavaHome({ minVersion, javaHome }) : messages.jdkNotOnPath({ minVersion }),
    );
  }
  const version = /^javac (?:1\.)?(\d+)/m.exec(result.lines.join("\n"))?.[1];
  if (result.code !== 0 || !version)
    throw new InputError(messages.jdkVersionUnknown({ javac, cause: describeProcessFailure(result) }));
  if (Number(version) < minVersion) throw new InputError(messages.jdkTooOld({ minVersion, javac, version }));
  return { java: getToolPath("java"), javac };
}
