import { openSandbox } from "@tuplescope/components/sandbox";
import { createTupleLimit, Engine } from "@tuplescope/engine";
import { createReport, type TaskReport } from "@tuplescope/metrics";
import { type Design, resolveRunnableTopology } from "@tuplescope/topology";
import { EXAMPLE_GROUPS } from "./index";

export const ALL_EXAMPLES = EXAMPLE_GROUPS.flatMap(({ examples }) => examples);
export const getExampleDesign = (title: string) => ALL_EXAMPLES.find((example) => example.title === title)!.design;
const host = { sandbox: await openSandbox() };

export function runDesign(design: Design, seconds = Number.POSITIVE_INFINITY) {
  const engine = new Engine(resolveRunnableTopology(design), { host, tupleLimit: createTupleLimit(5000) });
  engine.tracer.budget = 100;
  engine.advance(seconds * 1e6);
  const { tasks, ...report } = createReport(engine);
  return {
    engine,
    ...report,
    getTaskValues: (id: string, metricName: keyof TaskReport) =>
      tasks.flatMap((task) => (task.component === id ? [task[metricName]] : [])),
  };
}

export const getKeysByTask = (states: object[]) => states.map((state) => Object.keys(state).sort());
