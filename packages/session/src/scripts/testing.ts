import { openSandbox } from "@tuplescope/components/sandbox";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { readDesign } from "@tuplescope/topology";

export const parseFields = (text: string) =>
  text.split(",").map((declaration) => ({ name: declaration.split(":")[0], type: declaration.split(":")[1] }));
export const createScriptBolt = (id: string, code: string, outputFields = "", overrides = {}) => ({
  id,
  type: "script",
  config: { code, streams: outputFields ? { default: parseFields(outputFields) } : {} },
  ...overrides,
});
export const createScriptSpout = (code: string, outputFields: string, overrides = {}) => ({
  ...createScriptBolt("source", code, outputFields, overrides),
  type: "scriptSpout",
});
export const createWordSpout = (text: string, overrides = {}) => ({
  id: "source",
  type: "table",
  config: { columns: parseFields("word:string"), rows: text.split(" ").map((word) => [word]) },
  ...overrides,
});

/** Runs `components`, connected in a chain unless `overrides` has `edges`. */
export async function runComponents(components: { id: string }[], overrides = {}) {
  const edges = components.slice(1).map(({ id }, index) => ({ from: components[index]!.id, to: id }));
  const design = readDesign({ components, edges, ...overrides });
  const report = createReport(runToCompletion(design, { host: { sandbox: await openSandbox() } }));
  const getTasks = (id: string) => report.tasks.filter((task) => task.component === id);
  return {
    ...report,
    getTasks,
    getState: (id: string) => getTasks(id)[0]!.state,
    lines: report.log.map(({ message }) => message),
  };
}
