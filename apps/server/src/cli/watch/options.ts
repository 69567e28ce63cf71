import type { Command } from "commander";
import { addMaxSkewOption, type GateOptions } from "../options/gates";
import { createIntegerParser } from "../options/integer";
import { addProbeOptions, type ProbeOptions } from "../options/probe";

export const DEFAULT_START_TIMEOUT_SECONDS = 30;

export interface WatchOptions extends Pick<GateOptions, "maxSkew">, ProbeOptions {
  classpath?: string[];
  topology?: string;
  seconds?: number;
  startTimeout?: number;
  json?: boolean;
  record?: string;
  design?: string;
  port?: number;
}

export function addWatchOptions(command: Command): Command {
  command
    .option(
      "--classpath <PATH>",
      "the libraries of a thin jar, as for java -cp; may be repeated",
      (classpath, classpaths: string[] = []) => [...classpaths, classpath],
    )
    .option("--topology <NAME>", "the topology to watch, if there are several")
    .option(
      "--seconds <N>",
      "print a report N seconds after the first tuple, and open no designer",
      createIntegerParser(1),
    )
    .option("--json", "print the report as JSON, and open no designer")
    .option("--record <PATH>", "save the recordings in this directory")
    .option("--design <FILE>", "write the measured model")
    .option(
      "--start-timeout <N>",
      `seconds to wait for the submission, for the tasks and for the first tuple (default: ${DEFAULT_START_TIMEOUT_SECONDS})`,
      createIntegerParser(1),
    )
    .option("--port <N>", "0 takes any free port (default: 4747, if it is free)", createIntegerParser(0, 65_535));
  return addProbeOptions(addMaxSkewOption(command));
}
