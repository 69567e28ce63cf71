import { LIMITS } from "@tuplescope/topology";
import type { AbstractValue } from "./model";
import {
  createConstant,
  createInstance,
  findAssumption,
  formatAbstractValue,
  getInstance,
  getNumberValue,
} from "./values";

/** Bounds string and list lengths, which a loop could otherwise grow exponentially. */
export const MAX_VALUE_LENGTH = 100_000;

type ListValue = AbstractValue & { kind: "list" };

/** Creates a list value from `args`. Varargs, arrays and lists have the same representation. */
export function createListValue(args: AbstractValue[]): ListValue {
  const [firstArgument] = args;
  const isCopy = args.length === 1 && firstArgument?.kind === "list";
  return isCopy
    ? { kind: "list", items: [...firstArgument.items], assumption: firstArgument.assumption }
    : { kind: "list", items: args };
}

/** Creates a map from alternating keys and values. A key that is not a constant makes its entry opaque. */
export function createMapValue(keysAndValues: AbstractValue[]): AbstractValue {
  const instance = createInstance("Map");
  for (let index = 0; index + 1 < keysAndValues.length; index += 2) {
    const [key, value] = [keysAndValues[index]!, keysAndValues[index + 1]!];
    instance.entries.set(formatAbstractValue(key), { value, isOpaque: key.kind !== "constant" });
  }
  return { kind: "object", instance, java: "" };
}

function createMapEntry(args: AbstractValue[]): AbstractValue {
  return { kind: "object", instance: createInstance("Entry", args), java: "" };
}

function createRange(args: AbstractValue[], isClosed: boolean): AbstractValue | undefined {
  const [start, end] = args.map(getNumberValue);
  if (start === undefined || end === undefined || end - start > LIMITS.edges) return undefined;
  const items = Array.from({ length: end - start + Number(isClosed) }, (_, index) => createConstant(start + index));
  return { kind: "list", items, assumption: findAssumption(args) };
}

/** Evaluates a static method that creates a list, a stream or a map. Returns undefined for any other. */
export function evaluateCollectionFactory(qualifiedName: string, args: AbstractValue[]): AbstractValue | undefined {
  if (
    /^(?:Arrays\.(?:asList|stream)|\w*(?:List|Set|Stream)\.(?:of|copyOf)|Lists\.newArrayList|Collections\.(?:singleton|empty)List)$/.test(
      qualifiedName,
    )
  )
    return createListValue(args);
  if (/Map\.of$|^Collections\.(?:singleton|empty)Map$/.test(qualifiedName)) return createMapValue(args);
  if (qualifiedName === "Map.entry") return createMapEntry(args);
  if (qualifiedName === "Map.ofEntries" && args.every((arg) => getInstance(arg)?.className === "Entry"))
    return createMapValue(args.flatMap((arg) => getInstance(arg)!.args));
  return /^IntStream\.range/.test(qualifiedName) ? createRange(args, qualifiedName.endsWith("Closed")) : undefined;
}

function evaluateListCall(list: ListValue, name: string, args: AbstractValue[]): AbstractValue | undefined {
  const { items, assumption } = list;
  const lastArgument = args.at(-1);
  if (/^add(?:All)?$/.test(name) && lastArgument && items.length < MAX_VALUE_LENGTH) {
    const addedItems = name === "addAll" && lastArgument.kind === "list" ? [...lastArgument.items] : [lastArgument];
    for (const item of addedItems) items.push(item);
  }
  if (name === "isEmpty") return createConstant(items.length === 0, assumption);
  if (name === "size") return createConstant(items.length, assumption);
  if (name === "getFirst" || name === "getLast") return items.at(name === "getFirst" ? 0 : -1);
  if (name === "get") return items[getNumberValue(args[0]) ?? -1];
  return /^(?:toList|toArray|stream|boxed)$/.test(name) ? { kind: "list", items, assumption } : undefined;
}

/** Returns the key and the value of each entry of a map, or undefined if `value` is not a map whose keys are known. */
export function listMapEntries(value: AbstractValue): AbstractValue[][] | undefined {
  if (value.kind !== "object" || !/Map$/.test(value.instance.className)) return undefined;
  const entries = [...value.instance.entries];
  return entries.some(([, { isOpaque }]) => isOpaque)
    ? undefined
    : entries.map(([key, entry]) => [createConstant(key), entry.value]);
}

/** Evaluates a method of a list, a map or a map's entry. Returns undefined if the result is unknown. */
export function evaluateCollectionCall(
  receiver: AbstractValue,
  name: string,
  args: AbstractValue[],
): AbstractValue | undefined {
  if (receiver.kind === "list") return evaluateListCall(receiver, name, args);
  const instance = getInstance(receiver);
  if (instance?.className === "Entry") return instance.args[["getKey", "getValue"].indexOf(name)];
  if (/^get(?:OrDefault|Property)?$/.test(name)) return instance?.entries.get(formatAbstractValue(args[0]))?.value;
  const entries = name === "entrySet" || name === "keySet" ? listMapEntries(receiver) : undefined;
  return (
    entries && { kind: "list", items: entries.map((entry) => (name === "keySet" ? entry[0]! : createMapEntry(entry))) }
  );
}
