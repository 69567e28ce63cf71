import { copyFile, mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { formatMessage, InputError } from "@tuplescope/core";
import type { Command } from "commander";
import { withFileContext } from "../input/files";
import { addProbeOptions, type ProbeOptions } from "../options/probe";
import { createProgressLine } from "../output/terminal";
import { probeMessages } from "../probe/messages";

interface ProbeCommandOptions extends ProbeOptions {
  out: string;
}

async function writeProbe({ out, key, hashesOnly }: ProbeCommandOptions): Promise<void> {
  const { openToolchain } = await import("@tuplescope/storm-runtime/bridge");
  const probe = await import("@tuplescope/storm-runtime/probe");
  const jarPath = join(resolve(out), probe.PROBE_JAR_NAME);
  if (/[,\p{Cc}]/u.test(jarPath)) throw new InputError(probeMessages.unusablePath({ path: jarPath }));
  const progress = createProgressLine();
  const toolchain = await openToolchain({ onProgress: progress.show }).finally(progress.clear);
  const cachedJarPath = await probe.ensureProbeJar(toolchain);
  await withFileContext(out, async () => {
    await mkdir(out, { recursive: true });
    await copyFile(cachedJarPath, jarPath);
  });
  const command = probe.formatSubmitCommand(jarPath, { keyFields: key, hashesOnly });
  const keys = { attachKey: probe.ATTACH_KEY, delegateKey: probe.DELEGATE_KEY };
  const paragraphs = [
    formatMessage(probeMessages.jarWritten({ path: jarPath })),
    `  ${command}`,
    formatMessage(probeMessages.nextSteps()),
    formatMessage(probeMessages.ownWaitStrategy(keys)),
  ];
  console.log(paragraphs.join("\n\n"));
}

export function addProbeCommand(program: Command): void {
  const command = program
    .command("probe")
    .description("write the jar that records a topology on a real cluster, and print how to submit with it")
    .requiredOption("--out <DIR>", "the directory for the jar");
  addProbeOptions(command).action(writeProbe);
}
