import { detectSourceFormat } from "@tuplescope/storm-formats/source-format";
import { hasCustomGrouping } from "@tuplescope/topology";
import { lazy } from "react";
import { useDesign } from "../../state/design/store";
import type { Feature } from "../../state/registry/features";
import { useUi } from "../../state/view/store";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import type { ExportView } from "./ExportPane";
import { importExportLabels } from "./labels/messages";

const ExportPane = lazy(() => import("./ExportPane"));
const StandInSection = lazy(() => import("./StandInSection"));
const RoutingSection = lazy(() => import("./RoutingSection"));
const StandInNote = lazy(() => import("./StandInNote"));

const SOURCE_FILE_PATTERN = /\.(?:java|kts?|scala|groovy|flux|ya?ml|tmpl)$/i;
const SNIFFED_BYTES = 100_000;

/** True if the design has stand-ins, their invented values or custom groupings. Others do not load the assumption code. */
const useHasAssumptions = () =>
  useDesign(
    ({ design, topology }) =>
      design.edges.some(hasCustomGrouping) ||
      [...topology.components.values()].some(
        ({ definition, config }) =>
          definition?.isStandIn || (config && definition?.getSyntheticFieldNames?.(config).length),
      ),
  );

async function isSourceFile(file: File): Promise<boolean> {
  if (/\.(?:csv|tsv|jsonl?|ndjson|log|gz)$/i.test(file.name)) return false;
  return (
    SOURCE_FILE_PATTERN.test(file.name) || detectSourceFormat(await file.slice(0, SNIFFED_BYTES).text()) !== undefined
  );
}

const requireImport = () => (useDesign.getState().design.imported ? undefined : importExportLabels.notImported());

const createExportHandler = (format: ExportView) => () =>
  useUi.setState({ sidePanel: <ExportPane key={format} initialFormat={format} /> });

export const importExportFeature: Feature = {
  commands: [
    {
      id: "supply-keys",
      group: "edit",
      label: importExportLabels.supplyKeys(),
      run: async () => (await import("./supply-keys")).supplyKeys(),
    },
    {
      id: "import",
      group: "import",
      label: importExportLabels.import(),
      run: createDialogOpener(() => import("./ImportDialog")),
    },
    {
      id: "refresh-source",
      group: "import",
      label: importExportLabels.refresh(),
      getUnavailableReason: requireImport,
      run: createDialogOpener(() => import("./RefreshDialog")),
    },
    {
      id: "export-flux",
      group: "export",
      label: importExportLabels.exportFlux(),
      allowInReadOnly: true,
      run: createExportHandler("flux"),
    },
    {
      id: "export-java",
      group: "export",
      label: importExportLabels.exportJava(),
      allowInReadOnly: true,
      run: createExportHandler("java"),
    },
    {
      id: "export-patch",
      group: "export",
      label: importExportLabels.exportPatch(),
      getUnavailableReason: requireImport,
      run: createExportHandler("patch"),
    },
  ],
  tabs: [
    {
      id: "import",
      label: importExportLabels.notesTab(),
      isVisible: ({ design }) => design.imported !== undefined,
      View: lazy(() => import("./NotesTab")),
    },
  ],
  ComponentSection: ({ component }) =>
    (component.definition?.isStandIn || component.source.imported) && <StandInSection component={component} />,
  GroupingSection: ({ edge }) =>
    (useHasAssumptions() || hasCustomGrouping(edge.source)) && <RoutingSection edge={edge} />,
  NodeNote: ({ component }) => useHasAssumptions() && <StandInNote component={component} />,
  async openFragment(fragment) {
    if (!fragment.has("model")) return false;
    await (await import("../watch/open-model")).openModel(Number(fragment.get("model")));
    return true;
  },
  async openText(text) {
    if (useUi.getState().readOnly || !detectSourceFormat(text)) return false;
    await (await import("./ImportDialog")).importOrPrompt({ text, files: [], values: new Map() });
    return true;
  },
  async openFiles(files) {
    if (useUi.getState().readOnly || !(await Promise.all(files.map(isSourceFile))).includes(true)) return false;
    const [{ importOrPrompt }, { EMPTY_SOURCES, addSourceFiles }] = await Promise.all([
      import("./ImportDialog"),
      import("./sources"),
    ]);
    await importOrPrompt(await addSourceFiles(EMPTY_SOURCES, files));
    return true;
  },
};
