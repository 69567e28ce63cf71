import { statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { strToU8, zipSync } from "fflate";
import { createProbeConfig, DELEGATE_KEY, type ProbeSettings } from "../probe";

export const LAUNCHER_CLASS = "dev.tuplescope.watch.Launcher";

/** Storm's own loggers, whose INFO lines would displace the topology's. Its bolts and connectors are not among them. */
const STORM_LOGGERS =
  "LocalCluster ProcessSimulator StormSubmitter assignments blobstore cluster daemon dependency executor healthcheck localizer logging messaging metric.StormMetricsRegistry metrics2 nimbus scheduler security serialization stats utils validation zookeeper";

/** ProgramLog.java adds the appender. */
const LOG4J_CONFIG = `<Configuration status="off" shutdownHook="disable"><Loggers>
${STORM_LOGGERS.replace(/\S+/g, '<Logger name="org.apache.storm.$&" level="warn"/>')}
<Logger name="org.apache.storm.daemon.supervisor" level="error"/>
<Logger name="org.apache.storm.shade" level="off"/>
<Root level="info"/>
</Loggers></Configuration>`;

const AGENT_MANIFEST = `Premain-Class: ${LAUNCHER_CLASS}\nCan-Redefine-Classes: true\n`;

export interface LaunchSettings {
  probe: ProbeSettings;
  /** The time that the program has to submit a topology. */
  submitTimeoutSeconds: number;
}

/** Returns the options of a JVM that writes only into `directory`, and creates the files there that they name. */
export function createJvmOptions(directory: string, jar: string, settings: LaunchSettings): string[] {
  const agentPath = join(directory, "agent.jar");
  const logConfigPath = join(directory, "log4j2.xml");
  writeFileSync(agentPath, zipSync({ "META-INF/MANIFEST.MF": strToU8(AGENT_MANIFEST) }));
  writeFileSync(logConfigPath, LOG4J_CONFIG);
  const properties = {
    "java.io.tmpdir": directory,
    "log4j2.configurationFile": logConfigPath,
    "log4j2.disableJmx": true,
    "slf4j.provider": "org.apache.logging.slf4j.SLF4JServiceProvider",
    "slf4j.internal.verbosity": "error",
    // StormSubmitter reads this file for its upload, which the cluster discards.
    "storm.jar": statSync(jar).isFile() ? resolve(jar) : agentPath,
    "storm.log.dir": join(directory, "logs"),
    "storm.options": "storm.local.hostname=localhost",
    // Encoded, because the JVM decodes its arguments in the locale's charset.
    "tuplescope.probeConf": encodeURIComponent(JSON.stringify(createProbeConfig(settings.probe))),
    "tuplescope.probeDelegateKey": DELEGATE_KEY,
    "tuplescope.submitTimeoutSecs": settings.submitTimeoutSeconds,
  };
  // Unlike the bridge, this JVM keeps its optimizing compiler and its collector, because costs are measured in it.
  return [
    `-javaagent:${agentPath}`,
    "-XX:-UsePerfData",
    "-XX:+ExitOnOutOfMemoryError",
    `-XX:ErrorFile=${join(directory, "crash.log")}`,
    "--enable-native-access=ALL-UNNAMED",
    "--sun-misc-unsafe-memory-access=allow",
    ...Object.entries(properties).map(([name, value]) => `-D${name}=${value}`),
  ];
}
