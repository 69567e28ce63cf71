import type { TrialOptions } from "@tuplescope/analysis";
import { CodedError } from "@tuplescope/core";
import type { Query, QueryResult, Snapshot } from "@tuplescope/protocol";
import { type Design, resolveRunnableTopology } from "@tuplescope/topology";
import { collectRunOptions } from "../../state/registry/features";
import { getRunClient } from "../../state/run/run-client";
import { serverMessages } from "../../state/server/messages";

type QueryFunction = <TQuery extends Query>(query: TQuery) => Promise<QueryResult<TQuery>>;

interface TrialHandlers<Result> {
  signal: AbortSignal;
  /** True if the user did not ask for the trial. See `startSchema`. */
  isBackground?: boolean;
  onSnapshot?(snapshot: Snapshot): void;
  /** Called after the run has ended and before it is released. */
  readResult(query: QueryFunction): Promise<Result>;
}

/**
 * Runs `design` at maximum speed on the built-in engine, concurrently with the current run.
 *
 * @returns The result of `handlers.readResult`.
 * @throws If `design` is not runnable, the run or the connection is lost, or `handlers.signal` aborts.
 */
export async function runTrial<Result>(
  design: Design,
  trial: TrialOptions,
  handlers: TrialHandlers<Result>,
): Promise<Result> {
  const { signal, isBackground, onSnapshot, readResult } = handlers;
  resolveRunnableTopology(design);
  const { uploads } = await collectRunOptions(design);
  signal.throwIfAborted();
  const client = getRunClient();
  const { runId } = await client.start({ design, uploads, trial, isBackground, engine: "builtin", speed: "max" });

  const { promise: runEnded, resolve, reject } = Promise.withResolvers<void>();
  const unsubscribers = [
    client.on("snapshot", (id, snapshot) => {
      if (id !== runId) return;
      onSnapshot?.(snapshot);
      if (snapshot.status === "ended") resolve();
    }),
    client.on("lost", (id, cause) => id === runId && reject(new CodedError(cause))),
    client.on("connection", (isConnected) => isConnected || reject(new CodedError(serverMessages.connectionLost()))),
  ];
  try {
    signal.throwIfAborted();
    signal.addEventListener("abort", reject);
    await runEnded;
    return await readResult((query) => {
      signal.throwIfAborted();
      return client.query(runId, query);
    });
  } finally {
    for (const unsubscribe of unsubscribers) unsubscribe();
    client.stop(runId).catch(() => {});
  }
}
