import { ROOM_PATHS } from "@tuplescope/protocol";
import { lazy } from "react";
import type { Command } from "../../state/registry/command";
import type { Feature } from "../../state/registry/features";
import { hasServer } from "../../state/server/deployment";
import { useUi } from "../../state/view/store";
import { createDialogOpener } from "../../ui/dialogs/lazy-dialog";
import { requireServer } from "../../workbench/server-required/require-server";
import { classroomTexts } from "./messages";
import { useClassroom } from "./presenter/store";

const SharingIndicator = lazy(() => import("./presenter/SharingIndicator"));
const PresenterView = lazy(() => import("./presenter/PresenterView"));
const PollSection = lazy(() => import("./presenter/PollSection"));
const PracticeStatus = lazy(() => import("./practice/PracticeStatus"));

const isStudent = location.pathname === ROOM_PATHS.practice;

const useIsSharing = () => useClassroom((state) => state.session !== undefined);

function ToolbarItem() {
  const isSharing = useIsSharing();
  const largeText = useUi((state) => state.largeText);
  return (
    <>
      {isSharing && <SharingIndicator />}
      {largeText && <PresenterView />}
      {isStudent && <PracticeStatus />}
    </>
  );
}

const classroomCommand: Command = {
  id: "classroom",
  group: "share",
  label: classroomTexts.classroomCommand(),
  run: requireServer(
    createDialogOpener(() => import("./presenter/ClassroomDialog")),
    { title: classroomTexts.classroomTitle(), command: "tuplescope FILE --room" },
  ),
};

export const classroomFeature: Feature = {
  commands: [
    ...(isStudent ? [] : [classroomCommand]),
    {
      id: "presenter-view",
      group: "view",
      label: classroomTexts.presenterViewCommand(),
      keys: ["shift+P"],
      run: () => useUi.setState(({ largeText }) => ({ largeText: !largeText })),
    },
  ],
  ToolbarItem,
  LessonSection: () => useIsSharing() && <PollSection />,
  getLinkTarget: async () =>
    isStudent || !hasServer ? undefined : (await import("./presenter/link-target")).getRoomLinkTarget(),
};
