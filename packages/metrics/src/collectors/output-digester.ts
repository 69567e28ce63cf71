import type { Stream, TaskContext } from "@tuplescope/components";
import type { Value } from "@tuplescope/core";
import { addFingerprints, computeFingerprint } from "../model/fingerprint";
import type { MultisetDigest, OutputDigest } from "../model/run-metrics";

type MutableDigest = { -readonly [Key in keyof MultisetDigest]: MultisetDigest[Key] };

const createEmptyDigest = (): MutableDigest => ({ count: 0, checksum: 0 });

function addItem(digest: MutableDigest, fingerprint: number): void {
  digest.count++;
  digest.checksum = addFingerprints(digest.checksum, fingerprint);
}

/** Digests what the tasks of one component emit and log. It wraps their contexts, so other components pay no cost. */
export class OutputDigester implements OutputDigest {
  readonly streams: MutableDigest[];
  readonly log = createEmptyDigest();
  doubleMagnitude = 0;

  constructor(private readonly declaredStreams: readonly Stream[]) {
    this.streams = declaredStreams.map(createEmptyDigest);
  }

  wrapTaskFactory<Task>(createTask: (context: TaskContext) => Task): (context: TaskContext) => Task {
    return (context) =>
      createTask({
        ...context,
        collector: {
          ...context.collector,
          emit: (values, streamIndex = 0, options) => {
            this.addTuple(values, streamIndex);
            context.collector.emit(values, streamIndex, options);
          },
        },
        log: (message) => {
          addItem(this.log, computeFingerprint(message));
          context.log(message);
        },
      });
  }

  private addTuple(values: readonly Value[], streamIndex: number): void {
    const { fields } = this.declaredStreams[streamIndex]!;
    let fingerprint = 0;
    for (let column = 0; column < fields.length; column++) {
      const value = values[column] as Value;
      if (fields[column]!.type === "double") this.doubleMagnitude += Math.abs(Number(value));
      // A column has one type, so only null needs a distinct seed.
      fingerprint = computeFingerprint(String(value), value === null ? fingerprint + 1 : fingerprint);
    }
    addItem(this.streams[streamIndex]!, fingerprint);
  }
}
