import { formatCount, formatPercent, type Message, sumValues } from "@tuplescope/core";
import { planTableMessages as messages } from "./messages";
import type { Plan } from "./plan";

/** A plan as the designer and the command line show it. */
export interface PlanTable {
  title: Message;
  settings: { label: Message; value: string }[];
  header: Message[];
  /** One for each component, starting with its id. */
  rows: string[][];
}

function formatChange(previous: number | undefined, planned: number): string {
  return previous === undefined || previous === planned
    ? formatCount(planned)
    : `${formatCount(previous)} → ${formatCount(planned)}`;
}

export function tabulatePlan(plan: Plan): PlanTable {
  const { components, maxSpoutPending, previous } = plan;
  const hasTopic = components.some(({ partitions }) => partitions !== undefined);
  const trackingSettings =
    maxSpoutPending === undefined
      ? []
      : [
          { label: messages.maxSpoutPending(), value: formatCount(maxSpoutPending) },
          { label: messages.timeout(), value: formatChange(previous.messageTimeoutSecs, plan.messageTimeoutSecs) },
        ];
  return {
    title: messages.title({
      isCapped: String(!!plan.ceiling),
      rate: sumValues([...plan.rates.values()]),
      headroom: formatPercent(plan.headroom),
    }),
    settings: [
      { label: messages.workers(), value: formatChange(previous.workers, plan.workers) },
      {
        label: messages.cores(),
        value: plan.workers > 1 ? `${plan.workers} × ${plan.workerCores} = ${plan.cores}` : `${plan.cores}`,
      },
      { label: messages.ackers(), value: formatChange(previous.ackers, plan.ackers) },
      ...trackingSettings,
    ],
    header: [
      messages.component(),
      messages.executors(),
      messages.tasks(),
      ...(hasTopic ? [messages.partitions()] : []),
      messages.utilization(),
    ],
    rows: components.map(({ id, executors, tasks, partitions, utilization, previous }) => [
      id,
      formatChange(previous.executors, executors),
      formatChange(previous.tasks, tasks),
      ...(hasTopic ? [partitions === undefined ? "" : formatChange(previous.partitions, partitions)] : []),
      formatPercent(utilization),
    ]),
  };
}
