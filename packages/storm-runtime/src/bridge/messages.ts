import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("stormBridge", {
  processNotStarted: "The command {command} could not be started: {output}",
  processKilled: "The {command} process was killed by {signal}.",
  processFailed: "The {command} process reported: {output}",
  processExited: "The {command} process exited with code {code} and reported no error.",

  jdkNotOnPath:
    "Real Storm needs JDK {minVersion} or later, and the PATH has no javac. Install one, such as Temurin from adoptium.net. The built-in engine needs no Java.",
  jdkNotInJavaHome:
    "Real Storm needs JDK {minVersion} or later, and JAVA_HOME ({javaHome}) has no bin/javac. Set JAVA_HOME to a JDK, or unset it. The built-in engine needs no Java.",
  jdkTooOld:
    "Real Storm needs JDK {minVersion} or later, and {javac} is from JDK {version}. Install one, such as Temurin from adoptium.net, and set JAVA_HOME to it. The built-in engine needs no Java.",
  jdkVersionUnknown: "Cannot read the JDK version from {javac}. {cause}",
  invalidStormHome: "STORM_HOME ({stormHome}) has no lib/storm-server-2.*.jar. Set it to Storm 2.8, or unset it.",
  mavenNotOnPath:
    "Maven downloads Storm on first use, and the PATH has no mvn. Install Maven from maven.apache.org, or set STORM_HOME to an unpacked Storm 2.8.",
  mavenNotWorking: "Maven downloads Storm on first use, and mvn --version failed. {cause}",
  downloadFailed: "Maven could not download Storm {version}. Check the network, or set STORM_HOME. {cause}",
  fluxDownloadFailed:
    "The jar has no Flux, and Maven could not download flux-core {version}. Add that jar with --classpath. {cause}",
  downloading:
    "Downloading Storm {version} with Maven, once (140 MB){fileCount, plural, =0 {…} one {: # file.} other {: # files.}}",
  compilationFailed: "The Java bridge failed to compile. It requires Storm 2.8. {cause}",
  cacheNotWritable: "Cannot write to the cache directory {path} ({code}). Set XDG_CACHE_HOME to another directory.",
});
