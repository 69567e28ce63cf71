import type { ChildProcess } from "node:child_process";
import { releaseOnExit, releaseResources } from "./reaper";

/** Windows has no process groups. */
const getGroupId = (pid: number) => (process.platform === "win32" ? pid : -pid);

/** Kills `child`, which must have been spawned as `detached`, and its descendants. */
export function killProcessGroup({ pid }: ChildProcess): void {
  if (pid !== undefined) releaseResources([{ pid: getGroupId(pid) }]);
}

/** Kills the process group of the detached `child` when `child` exits or when this process ends, however it ends. */
export function bindProcessGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  const cancelRelease = releaseOnExit({ pid: getGroupId(child.pid) });
  child.once("exit", () => {
    killProcessGroup(child);
    cancelRelease();
  });
}
