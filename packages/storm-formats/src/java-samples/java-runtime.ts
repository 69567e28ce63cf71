import { Random } from "@tuplescope/core";
import { MAX_SAMPLE_ROWS } from "@tuplescope/topology";
import type { AbstractValue, Instance } from "../java/model";
import type { SyntaxNode } from "../java/syntax";
import { createConstant, getNumberValue } from "../java/values";

/** Models `java.util.Random`. Each call site draws without replacement, so a short sample has the true frequencies. */
export class RandomModel {
  private readonly random = new Random(1, "sample");
  private readonly remainingValues = new Map<SyntaxNode, { bound: number; values: number[] }>();

  private drawInteger(callSite: SyntaxNode, bound: number): number {
    if (bound > MAX_SAMPLE_ROWS) return this.random.nextInt(Math.min(bound, 2 ** 31));
    const remaining = this.remainingValues.get(callSite);
    const canContinue = remaining?.bound === bound && remaining.values.length > 0;
    const values = canContinue ? remaining.values : Array.from({ length: bound }, (_, index) => index);
    this.remainingValues.set(callSite, { bound, values });
    return values.splice(this.random.nextInt(values.length), 1)[0]!;
  }

  /** Returns the result of the method `name`, or undefined if it is not a random number within known bounds. */
  evaluateCall(callSite: SyntaxNode, name: string, args: AbstractValue[]): AbstractValue | undefined {
    if (name === "nextBoolean") return createConstant(this.drawInteger(callSite, 2) === 1);
    if (/^(?:nextDouble|random)$/.test(name) && args.length === 0) {
      const value = (this.drawInteger(callSite, MAX_SAMPLE_ROWS) + 0.5) / MAX_SAMPLE_ROWS;
      return { kind: "constant", value, isFloatingPoint: true };
    }
    const [origin, bound] = args.length === 1 ? [0, getNumberValue(args[0])] : args.map(getNumberValue);
    if (!/^next(?:Int|Long)$/.test(name) || origin === undefined || bound === undefined) return undefined;
    return bound > origin ? createConstant(origin + this.drawInteger(callSite, Math.ceil(bound - origin))) : undefined;
  }
}

/** Evaluates a method of an AtomicInteger or an AtomicLong, whose constructor argument holds its value. */
export function evaluateAtomicCall(atomic: Instance, name: string, args: AbstractValue[]): AbstractValue | undefined {
  const previous = atomic.args.length > 0 ? getNumberValue(atomic.args[0]) : 0;
  if (previous === undefined) return undefined;
  if (/^(?:get|intValue|longValue)$/.test(name)) return createConstant(previous);
  const operand = /increment/i.test(name) ? 1 : /decrement/i.test(name) ? -1 : getNumberValue(args[0]);
  const value =
    operand === undefined || /compare|update/i.test(name) ? undefined : operand + (/set$/i.test(name) ? 0 : previous);
  atomic.args = [value === undefined ? { kind: "unknown", text: name } : createConstant(value)];
  return name.startsWith("getAnd") ? createConstant(previous) : atomic.args[0];
}
