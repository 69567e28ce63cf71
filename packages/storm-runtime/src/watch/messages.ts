import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("stormWatch", {
  invalidJar: "The file {jar} is not a jar.",
  mainClassMissing: "The class {entryPoint} is not in {jar} or on --classpath. Give its full name, with the package.",
  mainClassMisspelled: "The class {entryPoint} is not in {jar}. Did you mean {candidates}?",
  mainMethodMissing: "The class {entryPoint} has no main method, and is not a ConfigurableTopology.",
  classMissing: "The program needs the class {className}, which is not in its jar. Add its library with --classpath.",
  otherStorm:
    "The jar was built for another version of Storm: it needs {member}, which Storm {version} does not have. Rebuild it against storm-client {version}.",
  newerJava:
    "The jar was compiled for Java {jarVersion}, and this JDK is version {jdkVersion}. Set JAVA_HOME to a newer JDK, or compile with --release {jdkVersion}.",
  mainThrew: "{entryPoint} failed with {cause}",
  returnedWithoutSubmission:
    "{entryPoint} returned without submitting a topology. If it needs arguments, put them after --.",
  exitedWithoutSubmission:
    "{entryPoint} exited with code {exitCode} without submitting a topology. If it needs arguments, put them after --.",
  submitTimeout:
    "{entryPoint} has not submitted a topology after {seconds, number} s. If it needs longer, raise --start-timeout.",
  exitCalled: "The program exited with code {exitCode}.",
  taskDied: 'Task {task} of "{component}" died of {cause}',
  executorDied: 'The executor of tasks {first} to {last} of "{component}" died of {cause}',
  workerDied: 'Storm stopped the worker, because the thread "{thread}" failed with {cause}',
  commandNotSupported: "A watched topology runs on its own, and cannot be paused, stepped or changed from here.",
  jvmExited: "The program's JVM ended unexpectedly. {cause}",
});
