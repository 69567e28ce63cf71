type ModuleFactory = (
  require: (path: string) => unknown,
  exports: object,
  module: { exports: object },
  createPlayerWorker: (entryName: string) => Worker,
) => void;

/** The parameters of each `ModuleFactory`, as its code names them. */
export const FACTORY_PARAMETERS = "require,exports,module,createPlayerWorker";

/**
 * Runs the CommonJS chunk `entryName`. A worker is made from the source text of the same factories, so a page holds
 * shared code once. Workers are classic scripts, because a page on file:// cannot start a module worker.
 *
 * This function is serialized into the page and its workers, so it must not refer to anything outside itself.
 *
 * @param workerChunkNames The chunks that each worker entry can reach, by its name.
 */
export function runModule(
  factories: Record<string, ModuleFactory>,
  entryName: string,
  workerChunkNames: Record<string, string[]>,
): void {
  const modules: Record<string, { exports: object }> = {};
  const workerUrls: Record<string, string> = {};

  function createWorkerUrl(workerName: string): string {
    const presentNames = workerChunkNames[workerName]!.filter((name) => name in factories);
    const properties = presentNames.map((name) => `"${name}":${factories[name]}`);
    const source = `(${runModule})({${properties}},"${workerName}",{})`;
    return URL.createObjectURL(new Blob([source], { type: "text/javascript;charset=utf-8" }));
  }

  function createWorker(workerName: string): Worker {
    workerUrls[workerName] ??= createWorkerUrl(workerName);
    return new Worker(workerUrls[workerName]);
  }

  function requireModule(path: string): object {
    const name = path.replace("./", "");
    if (modules[name]) return modules[name].exports;
    const factory = factories[name];
    if (!factory) throw new Error(`This page was exported without the module "${name}".`);
    const module = { exports: {} };
    modules[name] = module;
    factory(requireModule, module.exports, module, createWorker);
    return module.exports;
  }

  requireModule(entryName);
}
