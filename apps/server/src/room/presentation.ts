import { randomUUID } from "node:crypto";
import { InputError } from "@tuplescope/core";
import type { PresenterView, PresentRequest, Query, RoomState, Snapshot } from "@tuplescope/protocol";
import { type Design, isRunEquivalent, readDesign, stripImportMetadata, stripRecordedKeys } from "@tuplescope/topology";
import type { Run } from "../runs/run-registry";
import { roomMessages } from "./messages";
import type { Polls } from "./polls";
import { QueryCache } from "./query-cache";
import type { WatcherBroadcaster } from "./watcher-broadcaster";

const RUN_ALIAS_PREFIX = "presented-";

export const isRunAlias = (runId: string) => runId.startsWith(RUN_ALIAS_PREFIX);

/**
 * The design and run that the presenter shares. It subscribes to snapshots without being a client of the run, so it
 * does not keep the run alive. Watchers receive an alias instead of the run's id.
 */
export class Presentation {
  private design: Design | undefined;
  private openCount = 0;
  private current: { run: Run; alias: string; queryCache: QueryCache; unsubscribe(): void } | undefined;

  constructor(
    private readonly broadcaster: WatcherBroadcaster,
    private readonly polls: Polls,
  ) {}

  update({ sharedDesign, view }: PresentRequest, run: Run | undefined): void {
    if (sharedDesign) {
      const design = readDesign(sharedDesign.design);
      // A run with the recorded keys is no run of a design without them, so watchers do not get it either.
      this.design = sharedDesign.includesRecordedKeys ? design : stripRecordedKeys(design);
      if (sharedDesign.isNewlyOpened) this.openCount++;
      const { lesson } = sharedDesign;
      this.broadcaster.publishState("sharedDesign", {
        design: stripImportMetadata(this.design),
        openCount: this.openCount,
        lesson,
      });
    }
    // Only a run of the presented design is exposed to watchers.
    const isPresentedRun =
      run && this.design && ((!sharedDesign && run === this.current?.run) || isRunEquivalent(run.design, this.design));
    this.setRun(isPresentedRun ? run : undefined);
    this.setView(view);
  }

  clear(): void {
    this.design = undefined;
    this.broadcaster.publishState("sharedDesign", null);
    this.polls.clear();
    this.setRun(undefined);
    this.setView(undefined);
  }

  query(alias: string, query: Query): Promise<unknown> {
    if (alias !== this.current?.alias) throw new InputError(roomMessages.runReplaced());
    return this.current.queryCache.getResult(query);
  }

  updatePresenterState(changes: Partial<RoomState["presenterState"]>): void {
    this.broadcaster.publishState("presenterState", { ...this.broadcaster.state.presenterState, ...changes });
  }

  private setRun(run: Run | undefined): void {
    if (run === this.current?.run) return;
    this.current?.unsubscribe();
    this.current = undefined;
    this.broadcaster.publishState("latestSnapshot", null);
    if (run) this.subscribeToRun(run);
  }

  private setView(view: PresenterView | undefined): void {
    this.polls.slide = view?.slide;
    const voteCounts = view?.slide?.right === undefined ? undefined : this.polls.getResults()?.voteCounts;
    this.updatePresenterState({ run: this.current?.alias, view, voteCounts });
  }

  private subscribeToRun(run: Run): void {
    const alias = RUN_ALIAS_PREFIX + randomUUID();
    const forwardSnapshot = (snapshot: Snapshot) =>
      this.broadcaster.publishState("latestSnapshot", { run: alias, snapshot });
    const unsubscribe = run.process.on("snapshot", forwardSnapshot);
    this.current = { run, alias, queryCache: new QueryCache(run), unsubscribe };
    if (run.snapshot) forwardSnapshot(run.snapshot);
  }
}
