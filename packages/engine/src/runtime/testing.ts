import type { Bolt, TaskContext } from "@tuplescope/components";
import { createReport, type Report } from "@tuplescope/metrics";
import { type Component, type Design, resolveRunnableTopology } from "@tuplescope/topology";
import { Engine, type EngineOptions } from "./engine";

export const createNumbersSpout = (to: number, overrides = {}) => ({
  id: "a",
  type: "numbers",
  config: { to },
  ...overrides,
});

export const createLinearDesign = (...components: Component[]): Design => ({
  components,
  edges: components.slice(1).map(({ id }, index) => ({ from: components[index]!.id, to: id })),
});

export const getTaskReports = ({ tasks }: Report, id: string) => tasks.filter(({ component }) => component === id);

/** Returns the report of `design` after `seconds` of virtual time, or at its termination if that is earlier. */
export function runForSeconds(design: Design, seconds = Number.POSITIVE_INFINITY, options: EngineOptions = {}): Report {
  const engine = new Engine(resolveRunnableTopology(design), options);
  engine.advance(seconds * 1e6);
  return createReport(engine);
}

/** Returns options under which every script bolt is an instance of `createBolt`. */
export function mockScriptBolts(createBolt: (task: TaskContext, code: string) => Bolt): EngineOptions {
  const createBoltFactory = (code: string) => (task: TaskContext) => ({
    getState: () => ({ entries: [], size: 0 }),
    ...createBolt(task, code),
  });
  const throwUnsupported = () => {
    throw new Error("The mock sandbox has only bolts.");
  };
  return {
    host: { sandbox: { createBoltFactory, createSpoutFactory: throwUnsupported, createGrouper: throwUnsupported } },
  };
}
