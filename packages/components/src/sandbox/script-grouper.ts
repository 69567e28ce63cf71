import type { Random, Value } from "@tuplescope/core";
import type { QuickJSHandle } from "quickjs-emscripten-core";
import type { GroupingScriptContext, ScriptGrouper } from "../api/setup";
import { DEFAULT_STREAM } from "../api/streams";
import { type Collector, ComponentError, GroupingError, type TaskContext } from "../api/task";
import { LISTED_TASKS } from "../groupings/grouper";
import { GROUPING_FUNCTION } from "../scripts/limits";
import { createBootstrapSource } from "./bootstrap";
import { type GuestGroupingSetup, installGuestGrouping } from "./guest-grouping";
import { messages } from "./messages";
import { SCRIPT_FILE_NAME, type Script, ScriptTask } from "./script-task";
import { RECORD_RETURN_NAME } from "./source-lines";

const TARGET_STREAM = { name: DEFAULT_STREAM, fields: [{ name: "index", type: "int" as const }] };
const LIMIT_CODES: readonly string[] = [messages.callTimeout.code, messages.outOfMemory.code];

/** One sending executor's instance of an edge's script. It is a task that emits the indexes of the chosen tasks. */
export class SandboxGrouper implements ScriptGrouper {
  targetIndexes: number[] = [];
  private readonly task: ScriptTask;
  private readonly entryPoint: QuickJSHandle;

  constructor(
    script: Omit<Script, "setup" | "isSpout" | "bootstrapSource">,
    private readonly context: GroupingScriptContext,
    random: Random,
  ) {
    const { name, from, stream, to, fields, taskIds, host, getTimeMs, log } = context;
    const input = { component: from, stream, fields, columns: [] };
    const guestSetup: GuestGroupingSetup = {
      input,
      functionName: GROUPING_FUNCTION.name,
      scriptFileName: SCRIPT_FILE_NAME,
      recordReturnName: RECORD_RETURN_NAME,
    };
    const bootstrapSource = createBootstrapSource(
      `(${installGuestGrouping}).bind(null, ${JSON.stringify(guestSetup)})`,
    );
    const subscribers = [[{ component: to, direct: false, taskIds }]];
    const setup = { id: name, taskCount: 1, streams: [TARGET_STREAM], inputFields: [], subscribers, host };
    // The guest has no function that reaches the collector's other methods, or that reads the task's identity.
    const collector = {
      emit: ([index]: readonly Value[]) => void this.targetIndexes.push(index as number),
    } as Collector;
    const taskContext = { collector, random, getTimeMs, log } as TaskContext;
    try {
      this.task = new ScriptTask({ ...script, setup, isSpout: false, bootstrapSource }, taskContext);
      this.task.requireEntryPoint(GROUPING_FUNCTION.name, GROUPING_FUNCTION.signature);
      this.entryPoint = this.task.createExecuteEntryPoint(input);
    } catch (error) {
      throw this.locateError(error);
    }
  }

  chooseTask(_hash: number, values: readonly Value[], senderTaskId: number): number {
    this.targetIndexes = [];
    try {
      this.task.callEntryPoint(this.entryPoint, values, this.context.fields.length, senderTaskId);
    } catch (error) {
      throw this.locateError(error);
    }
    return this.targetIndexes.length === 1 ? this.targetIndexes[0]! : LISTED_TASKS;
  }

  dispose(): void {
    this.task.dispose();
  }

  private locateError(error: unknown): unknown {
    if (!(error instanceof ComponentError)) return error;
    return new GroupingError(error, this.context.name, LIMIT_CODES.includes(error.detail.code));
  }
}
