import { EventEmitter } from "node:events";
import type { Message } from "@tuplescope/core";
import type { Termination } from "@tuplescope/metrics";
import type { WatchStatus } from "@tuplescope/protocol";
import type { ProgramLog } from "./program-log";
import type { RecordingFile } from "./recording-files";
import { WatchedTopology } from "./watched-topology";

/** The topologies that one `tuplescope watch` observes. Emits "update" after their counts or their state have changed. */
export class Watch extends EventEmitter<{ update: [] }> {
  /** Only ever appended to, because a run id holds an index into it. */
  readonly topologies: WatchedTopology[] = [];
  readonly warnings: Message[] = [];

  /**
   * @param nameOrId Ignores the recordings of every other topology.
   * @param log The log of the program, if it runs on this machine.
   */
  constructor(
    private readonly nameOrId: string | undefined,
    private readonly log?: ProgramLog,
  ) {
    super();
    // There is a listener for each open page.
    this.setMaxListeners(0);
  }

  /** Adds new and rewritten files. Topologies that they add are ordered by their first file. */
  addFiles(files: readonly RecordingFile[]): void {
    for (const [id, topologyFiles] of Map.groupBy(files, ({ recording }) => recording.topology.id)) {
      if (this.nameOrId !== undefined && ![id, topologyFiles[0]!.recording.topology.name].includes(this.nameOrId))
        continue;
      const topology = this.topologies.find((candidate) => candidate.id === id);
      if (topology) topology.update(topologyFiles);
      else this.topologies.push(new WatchedTopology(topologyFiles, this.log));
    }
    this.emit("update");
  }

  terminate(termination: Termination): void {
    for (const { run } of this.topologies) run.termination = termination;
    this.emit("update");
  }

  /** Returns the latest submission with `name`. */
  findTopology(name: string): WatchedTopology | undefined {
    return this.topologies
      .filter((topology) => topology.name === name)
      .sort((a, b) => b.startedAtMs - a.startedAtMs)[0];
  }

  getStatus(): WatchStatus {
    const topologiesByName = Map.groupBy(this.topologies, ({ name }) => name);
    return {
      isLocal: !!this.log,
      topologies: this.topologies.map(({ id, name }) => (topologiesByName.get(name)!.length > 1 ? id : name)),
      errorCount: this.log?.errorCount ?? 0,
      warnings: [...this.warnings, ...this.topologies.flatMap(({ run }) => run.merged.warnings)],
    };
  }
}
