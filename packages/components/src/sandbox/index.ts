import type { QuickJSHandle } from "quickjs-emscripten-core";
import type { ComponentSetup, GroupingScript, Sandbox } from "../api/setup";
import { FailedException, type Input, type Spout, type StatefulBolt, type TaskContext } from "../api/task";
import { GROUPING_FUNCTION } from "../scripts/limits";
import { createBootstrapSource } from "./bootstrap";
import { type CallMonitor, Deadline } from "./deadline";
import { HeapGuard } from "./heap-guard";
import { messages } from "./messages";
import { OUTBOX } from "./outbox";
import { QuickJsRuntime } from "./quickjs-runtime";
import { SandboxGrouper } from "./script-grouper";
import { ScriptTask } from "./script-task";
import { instrumentScript } from "./source-lines";

export type { CallMonitor };

/** The sandbox's dependencies on its host. Without them, it enforces only the limits that QuickJS can. */
export interface SandboxOptions {
  createCallMonitor?(scriptId: string): CallMonitor;
  /** Polled while scripts emit. If it returns true, the emitting script fails. */
  isHeapNearlyFull?(): boolean;
  /** Returns the CPU time that the calling thread has used. */
  getCpuTimeMs?(): number;
}

const failedInputException = new FailedException(messages.tupleFailed());

function createSpout(task: ScriptTask): Spout {
  const nextTuple = task.requireEntryPoint("nextTuple", "nextTuple()");
  const [ack, fail] = [task.findEntryPoint("ack"), task.findEntryPoint("fail")];
  return {
    nextTuple: () => task.callEntryPoint(nextTuple) !== OUTBOX.returnedFalse,
    ack: (id) => void (ack && task.callEntryPoint(ack, [id], 1)),
    fail: (id) => void (fail && task.callEntryPoint(fail, [id], 1)),
    getState: (limit) => task.getState(limit),
  };
}

function createBolt(task: ScriptTask): StatefulBolt {
  task.requireEntryPoint("execute", "execute(tuple)");
  const tick = task.findEntryPoint("tick");
  const entryPoints = new Map<Input, QuickJSHandle>();
  return {
    execute(values, input, sourceTask) {
      let entryPoint = entryPoints.get(input);
      if (!entryPoint) {
        entryPoint = task.createExecuteEntryPoint(input);
        entryPoints.set(input, entryPoint);
      }
      if (task.callEntryPoint(entryPoint, values, input.fields.length, sourceTask) === OUTBOX.failedInput)
        throw failedInputException;
    },
    ...(tick && { tick: () => void task.callEntryPoint(tick), canReleaseOnTick: task.canReleaseOnTick() }),
    getStateSnapshot: () => task.getStateSnapshot(),
    getState: (limit) => task.getState(limit),
  };
}

/** Creates the sandbox for one engine. A script's `Date` has the time zone of the host. */
export async function openSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { createCallMonitor, isHeapNearlyFull, getCpuTimeMs } = options;
  const deadline = new Deadline(getCpuTimeMs);
  const heapGuard = new HeapGuard(isHeapNearlyFull);
  const quickJs = await QuickJsRuntime.create();
  quickJs.runtime.setInterruptHandler(deadline.shouldInterrupt);

  const prepareScript = (scriptId: string, code: string, returningFunction?: string) => {
    const monitor = createCallMonitor?.(scriptId);
    return { quickJs, deadline, heapGuard, monitor, ...instrumentScript(code, returningFunction) };
  };
  const createFactoryBuilder =
    <Instance>(isSpout: boolean, createInstance: (task: ScriptTask) => Instance) =>
    (code: string, setup: ComponentSetup) => {
      const script = { ...prepareScript(setup.id, code), setup, isSpout, bootstrapSource: createBootstrapSource() };
      const scriptTasks: ScriptTask[] = [];
      return (context: TaskContext) => {
        // A worker restart recreates its tasks and discards their state.
        scriptTasks[context.taskIndex]?.dispose();
        const task = new ScriptTask(script, context);
        scriptTasks[context.taskIndex] = task;
        return createInstance(task);
      };
    };
  const prepareEdge = ({ name, code }: GroupingScript) => ({
    script: prepareScript(name, code, GROUPING_FUNCTION.name),
    groupers: new Map<number, SandboxGrouper>(),
  });
  const edges = new Map<string, ReturnType<typeof prepareEdge>>();
  return {
    createGrouper(context, random) {
      const { from, stream, to, code, senderIndex } = context;
      const { script, groupers } = edges.getOrInsertComputed(JSON.stringify([from, stream, to, code]), () =>
        prepareEdge(context),
      );
      // A worker restart recreates its executors and discards their groupers.
      groupers.get(senderIndex)?.dispose();
      groupers.delete(senderIndex);
      return groupers.getOrInsert(senderIndex, new SandboxGrouper(script, context, random));
    },
    createSpoutFactory: createFactoryBuilder(true, createSpout),
    createBoltFactory: createFactoryBuilder(false, createBolt),
  };
}
