import { defineMessages } from "@tuplescope/core";

export const probeMessages = defineMessages("cli.probe", {
  unusablePath:
    "Storm cannot take {path} in --jars, because it has a comma or a control character. Choose another directory with --out.",
  jarWritten: "Wrote {path}. Submit with it, putting in your own jar, main class and arguments:",
  nextSteps:
    "Each worker then writes a recording beside its log, in workers-artifacts. Copy the files tuplescope-*.json.gz from every supervisor, and open them with: tuplescope watch *.json.gz",
  ownWaitStrategy: "Your task hooks keep working. If your code sets {attachKey}, also set {delegateKey} to that class.",
});
