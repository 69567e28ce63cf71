import { ComponentError, type Host, type RowSource } from "@tuplescope/components";
import { CodedError, coreMessages, InputError, type Value } from "@tuplescope/core";
import {
  acceptsDataFile,
  createSharedRowSource,
  type DataFile,
  getDataFileRecord,
  getReadMode,
  RowReader,
} from "@tuplescope/data";
import type { SpoutInput } from "@tuplescope/protocol";
import type { Component, Topology } from "@tuplescope/topology";
import { messages } from "./messages";
import type { Platform } from "./platform";

/** A repeating file up to this size is loaded into memory, so that its rows can be sampled at random. */
const MAX_IN_MEMORY_BYTES = 5_000_000;

function accessFile<Result>(operation: () => Result): Result {
  try {
    return operation();
  } catch (cause) {
    throw cause instanceof InputError ? cause : new InputError(messages.unreadableDataFile(), { cause });
  }
}

function openRowSource<Input extends SpoutInput>(
  spout: Component,
  input: Input,
  platform: Platform<Input>,
): RowSource | Value[][] {
  const record = getDataFileRecord(spout);
  const file: DataFile = {
    ...record,
    read: (offset) => accessFile(() => platform.readFileChunk(input, offset)),
  };
  const withComponentError = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = error.detail;
      throw new ComponentError(record ? coreMessages.atLocation({ location: record.name, cause }) : cause);
    }
  };
  const openReader = () => {
    const reader = withComponentError(() => new RowReader(file, getReadMode(spout)));
    const [next, skip] = [() => reader.next(), () => reader.skip()];
    return { next: () => withComponentError(next), skip: () => withComponentError(skip) };
  };

  try {
    if (!spout.config?.repeat || accessFile(() => platform.getFileSize(input)) > MAX_IN_MEMORY_BYTES) {
      return createSharedRowSource(openReader);
    }
    const rows: Value[][] = [];
    for (let reader = openReader(), row = reader.next(); row; row = reader.next()) rows.push(row);
    return rows;
  } catch (error) {
    if (!(error instanceof CodedError)) throw error;
    throw new InputError(coreMessages.atLocation({ location: spout.id, cause: error.detail }));
  }
}

/** Returns each spout's row source, by spout id. An invalid row throws a `ComponentError` when the spout reads it. */
export function openRowSources<Input extends SpoutInput>(
  { components }: Topology,
  inputs: readonly Input[],
  platform: Platform<Input>,
): NonNullable<Host["rows"]> {
  return new Map(
    inputs.map((input) => {
      const spoutId = input.spout;
      const spout = components.get(spoutId)?.source;
      if (!spout || !acceptsDataFile(spout)) throw new InputError(messages.notFileSpout({ spoutId }));
      if (getReadMode(spout).length === 0) throw new InputError(messages.missingColumns({ spoutId }));
      return [spoutId, openRowSource(spout, input, platform)];
    }),
  );
}
