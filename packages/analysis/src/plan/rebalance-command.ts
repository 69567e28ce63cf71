import { computeAssignment, type Design, getEffectiveTaskCount, getSettings, isSameDesign } from "@tuplescope/topology";

/** Quotes `word` for a POSIX shell, unless it has only characters that no shell expands. */
function quoteWord(word: string): string {
  return /^\w[\w.,=@+-]*$|^-\w$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function formatCommand(topologyName: string, rebalanceArguments: readonly string[]): string {
  return ["storm", "rebalance", topologyName, ...rebalanceArguments].map(quoteWord).join(" ");
}

function getTopologyConf(design: Design): Record<string, unknown> {
  const { maxSpoutPending, messageTimeoutSecs, loadAwareShuffle } = getSettings(design);
  return {
    "topology.max.spout.pending": maxSpoutPending,
    "topology.message.timeout.secs": messageTimeoutSecs,
    "topology.disable.loadaware.messaging": !loadAwareShuffle,
  };
}

/** Returns the part of `design` that only a new submission can change, which includes the acker count. */
function selectFixedSettings(design: Design): Design {
  const components = design.components.map(({ executors, rate, ...settings }) => ({
    ...settings,
    tasks: getEffectiveTaskCount(design, { ...settings, executors }),
  }));
  return { components, edges: design.edges, ackers: getSettings(design).ackers, workerCores: design.workerCores };
}

/** Returns the options of the `storm rebalance` that turns `current` into `planned`, or undefined if none does. */
export function findRebalanceArguments(current: Design, planned: Design): string[] | undefined {
  if (!isSameDesign(selectFixedSettings(current), selectFixedSettings(planned))) return undefined;
  const [before, after] = [computeAssignment(current), computeAssignment(planned)];
  const { workers } = getSettings(planned);
  const executorArguments = planned.components.flatMap(({ id }) => {
    const count = after.components.get(id)!.executors.length;
    return count === before.components.get(id)!.executors.length ? [] : ["-e", `${id}=${count}`];
  });
  const currentConf = getTopologyConf(current);
  const confChanges = Object.entries(getTopologyConf(planned)).filter(([name, value]) => value !== currentConf[name]);
  return [
    ...(workers === getSettings(current).workers ? [] : ["-n", String(workers)]),
    ...executorArguments,
    ...(confChanges.length > 0 ? ["-t", JSON.stringify(Object.fromEntries(confChanges))] : []),
  ];
}
