import { ROOM_PATHS } from "@tuplescope/protocol";
import { lazy } from "react";
import { hasErrors } from "../../state/design/store";
import type { Feature } from "../../state/registry/features";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { requireServer } from "../../workbench/server-required/require-server";
import { hasClusterSnapshot } from "./cluster-snapshot";
import { EngineControls } from "./EngineControls";
import { stormCommandTexts as texts } from "./messages";

const canRun = () => !hasErrors();

const enabledFeature: Feature = {
  commands: [
    {
      id: "verify",
      group: "run",
      label: texts.verify(),
      isEnabled: canRun,
      run: requireServer(
        createDialogOpener(() => import("./VerifyDialog")),
        {
          title: texts.verifyTitle(),
          command: "tuplescope verify FILE",
          needsJava: true,
        },
      ),
    },
    {
      id: "open-running",
      group: "import",
      label: texts.openRunning(),
      run: requireServer(
        createDialogOpener(() => import("./ClusterDialog")),
        {
          title: texts.openRunningTitle(),
          command: "tuplescope --nimbus HOST[:PORT]",
          needsJava: true,
        },
      ),
    },
    {
      id: "storm-project",
      group: "export",
      label: texts.project(),
      isEnabled: canRun,
      run: requireServer(
        createDialogOpener(() => import("./ProjectDialog")),
        {
          title: texts.projectTitle(),
          command: "tuplescope export FILE --format java --out DIR",
        },
      ),
    },
  ],
  tabs: [
    {
      id: "cluster",
      label: texts.clusterTab(),
      isVisible: hasClusterSnapshot,
      View: lazy(() => import("./ClusterTab")),
    },
  ],
  ToolbarItem: EngineControls,
};

/** Disabled on the practice page, because students have no access to the presenter's JVMs or cluster. */
export const stormFeature: Feature = location.pathname === ROOM_PATHS.practice ? {} : enabledFeature;
