import type { StandInWindow } from "@tuplescope/components";
import type { Json } from "@tuplescope/core";

/** A count of tuples, or a duration. */
export type WindowExtent = StandInWindow["slide"];

/** The window of a windowed bolt. An extent whose value is not known is undefined. */
export interface ParsedWindow {
  length: WindowExtent | undefined;
  slide: WindowExtent | undefined;
  lateStream: string | undefined;
  usesEventTime: boolean;
}

/** A call on a component's instance. `Value` is the source format's representation of an argument. */
export interface InstanceCall<Value> {
  name: string;
  args: Value[];
}

/** How an instance of `Count` or `Duration` is created. `factory` is undefined for a constructor. */
export interface ExtentConstruction {
  className: string;
  factory: string | undefined;
  args: (Json | undefined)[];
}

/** Reads a source format's arguments. Each method returns undefined for a value that is not known. */
export interface ValueReader<Value> {
  readText(value: Value): string | undefined;
  readConstruction(value: Value): ExtentConstruction | undefined;
}

const MILLISECONDS_BY_UNIT = new Map(
  Object.entries({ MILLISECONDS: 1, OF: 1, SECONDS: 1000, MINUTES: 60_000, HOURS: 3_600_000, DAYS: 86_400_000 }),
);

/** The spouts of Storm's own modules that emit with message ids, and replay a failed tuple. */
const RELIABLE_SPOUT_CLASS = /(?:^|[.$])(?:Kafka|Hdfs|Kinesis|EventHub|Pulsar|RocketMq)Spout$/;

export function isReliableSpoutClass(className: string | undefined): boolean {
  return RELIABLE_SPOUT_CLASS.test(className ?? "");
}

/** Returns true if `code`, which configures a KafkaSpout, turns its message ids off. */
export function disablesTupleTracking(code: string): boolean {
  return (
    /\b(?:AT_MOST_ONCE|NO_GUARANTEE)\b/.test(code) && !/TupleTrackingEnforced\W+(?:(?:args|value)\W+)?true/i.test(code)
  );
}

function parseExtent({ className, factory, args: [amount, unit] }: ExtentConstruction): WindowExtent | undefined {
  if (typeof amount !== "number" || !Number.isSafeInteger(amount) || amount < 1) return undefined;
  if (className.endsWith("Count")) return { count: amount };
  const unitMs = MILLISECONDS_BY_UNIT.get(String(factory ?? unit).toUpperCase());
  return className.endsWith("Duration") && unitMs ? { ms: amount * unitMs } : undefined;
}

/** Returns the window that `calls` to BaseWindowedBolt's methods configure, or undefined if they configure none. */
export function parseWindow<Value>(calls: InstanceCall<Value>[], reader: ValueReader<Value>): ParsedWindow | undefined {
  const windowCall = calls.findLast(({ name }) => name === "withWindow" || name === "withTumblingWindow");
  if (!windowCall) return undefined;
  const extents = windowCall.args.map(reader.readConstruction).map((extent) => extent && parseExtent(extent));
  const defaultSlide = windowCall.name === "withWindow" ? { count: 1 } : extents[0];
  const [lateStream] = calls.findLast(({ name }) => name === "withLateTupleStream")?.args ?? [];
  return {
    length: extents[0],
    slide: extents.length > 1 ? extents[1] : defaultSlide,
    lateStream: lateStream === undefined ? undefined : reader.readText(lateStream),
    usesEventTime: calls.some(({ name }) => name.startsWith("withTimestamp")),
  };
}
