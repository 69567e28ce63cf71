import type { Host } from "@tuplescope/components";
import { KeyIndex, type Value } from "@tuplescope/core";
import { isScriptedEdge, type ResolvedEdge } from "@tuplescope/topology";
import type { EdgeRecording, InputRecording } from "../model/key-metrics";

interface Sender {
  id: number;
  executor: { tasks: readonly { index: number }[] };
}

/** Records the key and the sender of each tuple emitted on `edge`, until `parent` is full. */
export class EdgeRecorder implements EdgeRecording {
  tupleCount = 0;
  readonly keys: KeyIndex;
  readonly keyCounts: number[] = [];
  readonly keySlots: Int32Array;
  readonly senderIndexes: Uint16Array;
  readonly scriptCalls: NonNullable<EdgeRecording["scriptCalls"]>[number][] | undefined;

  constructor(
    readonly edge: ResolvedEdge,
    private readonly parent: InputRecorder,
  ) {
    this.keys = new KeyIndex(edge.key.length);
    this.keySlots = new Int32Array(parent.maxTuples);
    this.senderIndexes = new Uint16Array(parent.maxTuples);
    this.scriptCalls = isScriptedEdge(edge.source) ? [] : undefined;
  }

  /** `values` is the whole tuple, and `hash` is the Java hash code of its key. */
  recordTuple(sender: Sender, hash: number, values: readonly Value[], timeUs: number): void {
    if (this.parent.isTruncated) return;
    this.parent.tupleCount++;
    const slot = this.keys.findSlot(hash, values, this.edge.keyColumns);
    if (slot === this.keyCounts.length) this.keyCounts.push(0);
    this.keyCounts[slot]!++;
    this.keySlots[this.tupleCount] = slot;
    this.senderIndexes[this.tupleCount++] = sender.executor.tasks[0]!.index;
    this.scriptCalls?.push({
      values: values.slice(0, this.edge.stream!.fields.length),
      senderTaskId: sender.id,
      timeUs,
    });
  }
}

/** Records the first `maxTuples` tuples emitted on `edge` and on the other inputs of its subscriber. */
export class InputRecorder implements InputRecording {
  tupleCount = 0;
  readonly inputs: EdgeRecorder[];

  constructor(
    readonly edge: ResolvedEdge,
    readonly maxTuples: number,
    readonly host: Host,
  ) {
    this.inputs = edge.to!.inputs.map((input) => new EdgeRecorder(input, this));
  }

  get isTruncated(): boolean {
    return this.tupleCount === this.maxTuples;
  }
}
