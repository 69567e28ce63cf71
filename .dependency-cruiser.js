/** A package imports only from earlier layers. */
const PACKAGE_LAYERS = [
  ["core", "cleanup"],
  ["components"],
  ["topology"],
  ["data", "metrics", "storm-formats"],
  ["engine", "analysis", "recording"],
  ["protocol"],
  ["session", "storm-runtime", "lessons"],
  ["pages"],
];

/** A directory of the web app imports only from itself and earlier layers. `player`, like app.tsx, is an entry. */
const WEB_LAYERS = ["ui", "state", "workbench", "features"];

/** Components, tasks, executors and edges refer to each other, so these modules import each other's types. */
const ENGINE_MODEL = "^packages/engine/src/model/";

const layerRules = PACKAGE_LAYERS.flatMap((layer, index) =>
  layer.map((name) => ({
    name: `${name}-imports-earlier-layers`,
    from: { path: `^packages/${name}/` },
    to: {
      path: "^(apps|packages)/",
      pathNot: `^packages/(${[name, ...PACKAGE_LAYERS.slice(0, index).flat()].join("|")})/`,
    },
  })),
);

const webRules = WEB_LAYERS.map((name, index) => ({
  name: `web-${name}-imports-earlier-layers`,
  from: { path: `^apps/web/src/${name}/` },
  to: { path: "^apps/web/src/", pathNot: `^apps/web/src/(${WEB_LAYERS.slice(0, index + 1).join("|")})/` },
}));

const rules = [
  ...layerRules,
  ...webRules,
  {
    name: "topology-view-stands-alone",
    from: { path: "^apps/web/src/workbench/canvas/TopologyView" },
    to: { path: "^apps/web/src/workbench/(inspector|panel|editing|shell)/", reachable: true },
  },
  { name: "no-module-cycle", from: { pathNot: ENGINE_MODEL }, to: { circular: true } },
  {
    name: "no-runtime-cycle",
    from: { path: ENGINE_MODEL },
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  { name: "no-directory-cycle", scope: "folder", from: {}, to: { circular: true } },
  { name: "no-unresolvable-import", from: {}, to: { couldNotResolve: true } },
  {
    name: "runs-in-a-browser",
    from: { path: "^(packages|apps/web)/", pathNot: "^packages/(cleanup|storm-runtime)/" },
    to: { dependencyTypes: ["core"] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Tests may import any layer.
    exclude: "\\.test\\.tsx?$|/(testing|test-[\\w-]+)\\.ts$|/fixtures/|/dist/|node_modules/",
    // Type imports count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
