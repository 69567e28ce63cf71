import { hasComponents } from "../../state/design/store";
import type { UngroupedCommand } from "../../state/registry/command";
import { assignGroup } from "../../state/registry/command";
import type { Feature } from "../../state/registry/features";
import { getSnapshot } from "../../state/run/store";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { sharingCommandTexts } from "./messages";

const exportCommands: UngroupedCommand[] = [
  {
    id: "canvas-image",
    label: sharingCommandTexts.picture(),
    isEnabled: hasComponents,
    run: async () => (await import("./canvas-image")).saveCanvasImage(),
  },
  {
    id: "counts-csv",
    label: sharingCommandTexts.taskCounts(),
    isEnabled: () => !!getSnapshot(),
    run: async () => (await import("./results-csv")).saveTaskCounts(),
  },
  {
    id: "results-csv",
    label: sharingCommandTexts.taskResults(),
    isEnabled: () => !!getSnapshot(),
    run: async () => (await import("./results-csv")).saveTaskResults(),
  },
];

export const sharingFeature: Feature = {
  commands: [
    ...assignGroup("export", exportCommands),
    {
      id: "share",
      group: "share",
      label: sharingCommandTexts.share(),
      run: createDialogOpener(() => import("./ShareDialog")),
    },
    {
      id: "animation",
      group: "share",
      label: sharingCommandTexts.animation(),
      isEnabled: hasComponents,
      run: async () => (await import("./animation/save-animation")).saveAnimation(),
    },
  ],
};
