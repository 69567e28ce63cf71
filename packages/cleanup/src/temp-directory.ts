import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync } from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { releaseOnExit, releaseResources } from "./reaper";

/** A pid is meaningful only on one host, and a directory can be shared between hosts or containers. */
const getHostId = () => createHash("sha256").update(hostname()).digest("hex").slice(0, 8);

function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** Removes the directories of processes that ended together with their reaper, as in a power failure. */
function removeOrphanedDirectories(parentDirectory: string, namePrefix: string): void {
  let names: string[];
  try {
    names = readdirSync(parentDirectory);
  } catch {
    // A shared temporary directory can be writable without being listable.
    return;
  }
  const isOrphaned = (name: string) =>
    name.startsWith(namePrefix) && !isProcessAlive(Number.parseInt(name.slice(namePrefix.length), 10));
  releaseResources(names.filter(isOrphaned).map((name) => ({ directory: join(parentDirectory, name) })));
}

/** A directory with mode 0700 that is removed when this process ends, however it ends. */
export class TempDirectory {
  readonly path: string;
  private readonly cancelRelease: () => void;

  /** @param pathPrefix The start of `path`, to which the owner's identity and a random suffix are appended. */
  constructor(pathPrefix: string) {
    const hostPrefix = resolve(`${pathPrefix}-${getHostId()}-`);
    removeOrphanedDirectories(dirname(hostPrefix), basename(hostPrefix));
    this.path = mkdtempSync(`${hostPrefix}${process.pid}-`);
    this.cancelRelease = releaseOnExit({ directory: this.path });
  }

  remove(): void {
    releaseResources([{ directory: this.path }]);
    this.cancelRelease();
  }
}
