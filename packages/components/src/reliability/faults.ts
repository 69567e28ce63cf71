import { decodeNumber, type EncodedValue, encodeValue, type Random } from "@tuplescope/core";
import { componentMessages } from "../api/messages";
import { type Bolt, FailedException, type Restorable, type TaskContext } from "../api/task";
import { extendSavedState } from "./saved-state";

export interface Faults {
  /** The fraction of tuples to fail before `execute` is called. */
  fail?: number | undefined;
  /** The fraction of tuples that the bolt executes but never acks. */
  forgetAck?: number | undefined;
}

type SavedSampler = { callCount: number; hitCount: number; nextHitThreshold: EncodedValue };

/** Selects one random call in every 1 / `rate`. Stratification makes the rate exact and lets a replay succeed. */
class StratifiedSampler implements Restorable<SavedSampler> {
  private callCount = 0;
  private hitCount = 0;
  private nextHitThreshold: number;

  constructor(
    private readonly rate: number,
    private readonly random: Random,
  ) {
    this.nextHitThreshold = random.nextDouble() / rate;
  }

  isNextSelected(): boolean {
    if (++this.callCount <= this.nextHitThreshold) return false;
    this.nextHitThreshold = (++this.hitCount + this.random.nextDouble()) / this.rate;
    return true;
  }

  saveState(): SavedSampler {
    return { callCount: this.callCount, hitCount: this.hitCount, nextHitThreshold: encodeValue(this.nextHitThreshold) };
  }

  restoreState(saved: SavedSampler): void {
    this.callCount = saved.callCount;
    this.hitCount = saved.hitCount;
    this.nextHitThreshold = decodeNumber(saved.nextHitThreshold);
  }
}

const injectedFailure = new FailedException(componentMessages.injectedFault());

/** Wraps a bolt factory so that its bolts fail, or never ack, the configured fractions of their input. */
export function injectFaults(createBolt: (task: TaskContext) => Bolt, { fail, forgetAck }: Faults) {
  return (task: TaskContext): Bolt => {
    const bolt = createBolt(task);
    const failSampler = fail ? new StratifiedSampler(fail, task.random) : undefined;
    const forgetAckSampler = forgetAck ? new StratifiedSampler(forgetAck, task.random) : undefined;
    const samplers = [failSampler, forgetAckSampler].filter((sampler) => sampler !== undefined);
    return {
      ...bolt,
      execute(values, input, sourceTask, keyHash) {
        if (failSampler?.isNextSelected()) throw injectedFailure;
        bolt.execute(values, input, sourceTask, keyHash);
        if (forgetAckSampler?.isNextSelected()) task.collector.retainInput();
      },
      ...extendSavedState(bolt, {
        saveState: () => ({
          samplers: samplers.map((sampler) => sampler.saveState()),
          random: task.random.saveState(),
        }),
        restoreState(saved: { samplers: SavedSampler[]; random: number }) {
          for (const [index, sampler] of samplers.entries()) sampler.restoreState(saved.samplers[index]!);
          task.random.restoreState(saved.random);
        },
      }),
    };
  };
}
