import { type Advice, generateAdvice, getAdviceTitle, type VerifiedAdvice } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import type { Topology } from "@tuplescope/topology";
import type { RunProcess } from "../../runs/run-process";
import { escapeControlCharacters } from "./terminal";

/** Returns the advice for `run`, or an empty array on Storm: only the built-in engine collects evidence. */
export async function queryAdvice(run: RunProcess, topology: Topology): Promise<Advice[]> {
  const evidence = await run.query({ type: "evidence" });
  return evidence ? generateAdvice(topology, evidence) : [];
}

/** Formats advice for appending to the report table. */
export function formatAdvice(adviceList: readonly VerifiedAdvice[]): string {
  const paragraphs = adviceList.map(({ kind, component, message, fixes, rejection }) =>
    [
      `Advice on ${component}: ${formatMessage(getAdviceTitle(kind))}`,
      `  ${formatMessage(message)}`,
      ...fixes.flatMap(({ label, measurement }) => [
        `  → ${formatMessage(label)}`,
        `    ${formatMessage(measurement)}`,
      ]),
      ...(rejection ? [`  ${formatMessage(rejection.reason)}`] : []),
    ]
      .map(escapeControlCharacters)
      .join("\n"),
  );
  return ["", ...paragraphs].join("\n\n");
}
