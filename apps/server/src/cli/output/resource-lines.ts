import { formatMessage, type Message } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import { outputMessages as messages } from "./messages";
import { escapeControlCharacters } from "./terminal";

function* describeResources({
  workers = [],
  ackers = [],
  latencies = [],
  slowdowns = [],
  tasks,
}: Report): Generator<Message> {
  for (const slowdown of slowdowns) {
    if ("worker" in slowdown) yield messages.slowWorker(slowdown);
    else {
      const { id } = tasks.filter(({ component }) => component === slowdown.component)[slowdown.taskIndex]!;
      yield messages.slowTask({ id, component: slowdown.component, factor: slowdown.factor });
    }
  }
  for (const [worker, { cores, coresInUse }] of workers.entries())
    yield messages.coreUse({ worker, cores, coresInUse });
  if (ackers.some(({ executed }) => executed > 0))
    yield messages.ackerLoad({ count: ackers.length, capacity: Math.max(...ackers.map(({ capacity }) => capacity)) });
  for (const latency of latencies) yield messages.latency(latency);
}

/** Formats the slowdowns, cores, ackers and latencies of a run, followed by an empty line if it has any. */
export function formatResourceLines(report: Report): string[] {
  const lines = [...describeResources(report)].map((message) => escapeControlCharacters(formatMessage(message)));
  return lines.length > 0 ? [...lines, ""] : [];
}
