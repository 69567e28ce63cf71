import type { Message } from "@tuplescope/core";
import type { Executor } from "../model/executor";
import { engineMessages } from "../model/messages";
import type { RuntimeComponent } from "../model/runtime-component";

/** Returns the permanently blocked executors: each waits on the full queue of another executor in the result. */
function findDeadlockedExecutors(runtimeComponents: Iterable<RuntimeComponent>): Set<Executor> {
  const deadlockedExecutors = new Set(
    [...runtimeComponents].flatMap(({ executors }) => executors.filter(({ blockerCount }) => blockerCount > 0)),
  );
  const blockerCounts = new Map([...deadlockedExecutors].map((executor) => [executor, 0]));
  for (const { blockedSenders } of deadlockedExecutors)
    for (const sender of blockedSenders) blockerCounts.set(sender, blockerCounts.get(sender)! + 1);
  const unblockedExecutors = [...deadlockedExecutors].filter((executor) => blockerCounts.get(executor) === 0);
  for (const executor of unblockedExecutors) {
    deadlockedExecutors.delete(executor);
    for (const sender of executor.blockedSenders) {
      blockerCounts.set(sender, blockerCounts.get(sender)! - 1);
      if (blockerCounts.get(sender) === 0) unblockedExecutors.push(sender);
    }
  }
  return deadlockedExecutors;
}

/** Returns a message that names the components with permanently full queues, or undefined if there is no deadlock. */
export function describeDeadlock(runtimeComponents: Iterable<RuntimeComponent>): Message | undefined {
  const fullExecutors = [...findDeadlockedExecutors(runtimeComponents)].filter(({ isFull }) => isFull);
  if (fullExecutors.length === 0) return undefined;
  const components = [...new Set(fullExecutors.map(({ runtimeComponent }) => runtimeComponent.component.id))];
  return engineMessages.deadlock({ components, componentCount: components.length });
}
