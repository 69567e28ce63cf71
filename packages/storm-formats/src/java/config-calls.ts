import { CONFIG_KEYS } from "../parsed-topology/storm-names";
import { isJavaIdentifier } from "../text/java";
import { formatExcerpt } from "../text/lines";
import type { Call } from "./call-site";
import { createMapValue } from "./collections";
import type { Interpreter } from "./interpreter";
import type { AbstractValue, MapEntries } from "./model";
import { findReceiver, getNodeLocation, getSimpleName, type SyntaxNode } from "./syntax";
import { addAssumption, createConstant, formatAbstractValue, getStringValue, isKnown } from "./values";

/** The key that each of Config's setters sets. */
export const SETTER_KEYS: ReadonlyMap<string | undefined, string> = new Map([
  ...Object.values(CONFIG_KEYS).map(({ setter, key }) => [setter, key] as const),
  ...Object.entries({
    setClasspath: "topology.classpath",
    setDebug: "topology.debug",
    setEnvironment: "topology.environment",
    setFallBackOnJavaSerialization: "topology.fall.back.on.java.serialization",
    setKryoFactory: "topology.kryo.factory",
    setSkipMissingKryoRegistrations: "topology.skip.missing.kryo.registrations",
    setStatsSampleRate: "topology.stats.sample.rate",
    setTopologyPriority: "topology.priority",
    setTopologyStrategy: "topology.scheduler.strategy",
    setTopologyVersion: "topology.version",
    setTopologyWorkerMaxHeapSize: "topology.worker.max.heap.size.mb",
  }),
]);

/** Converts a class literal to the name that Storm's config holds. */
const toClassName = (value: AbstractValue) => (value.kind === "class" ? createConstant(value.name) : value);

const createEntryMap = (entries: Record<string, AbstractValue | undefined>) =>
  createMapValue(Object.entries(entries).flatMap(([key, value]) => (value ? [createConstant(key), value] : [])));

type Registration = { key: string; createItem(args: AbstractValue[]): AbstractValue };

/** Config's methods that append to a list. */
const REGISTRATIONS = new Map(
  Object.entries<Registration>({
    registerSerialization: {
      key: "topology.kryo.register",
      createItem: (args) => (args.length > 1 ? createMapValue(args) : args[0]!),
    },
    registerDecorator: { key: "topology.kryo.decorators", createItem: ([type]) => type! },
    registerEventLogger: {
      key: "topology.event.logger.register",
      createItem: ([type, argument]) => createEntryMap({ class: type, arguments: argument }),
    },
    registerMetricsConsumer: {
      key: CONFIG_KEYS.metricsConsumers.key,
      createItem: ([type, ...rest]) =>
        createEntryMap({ class: type, "parallelism.hint": rest.at(-1) ?? createConstant(1), argument: rest.at(-2) }),
    },
  }),
);

export function isConfig(value: AbstractValue | undefined): boolean {
  const className = value?.kind === "object" ? value.instance.className : value?.kind === "unknown" && value.typeName;
  return getSimpleName(className || "") === "Config";
}

/** Marks `entries` as modified in an unknown way by `node`. `summary` is displayed, so it must have no values. */
export function addOpaqueEntry(entries: MapEntries, node: SyntaxNode, summary: string): void {
  entries.set(summary, { ...getNodeLocation(node), value: createConstant(null), isOpaque: true });
}

function getConfigEntries({ drafts }: Interpreter, config: AbstractValue & { kind: "object" | "unknown" }): MapEntries {
  return (
    config.instance?.entries ?? drafts.configsByName.getOrInsertComputed(formatAbstractValue(config), () => new Map())
  );
}

/** Returns a copy of the config entries of `value` and removes that config from `unclaimedConfigs`. */
export function claimConfig(interpreter: Interpreter, value: AbstractValue | undefined): MapEntries {
  if (value?.kind !== "object" && value?.kind !== "unknown") return new Map();
  const entries = getConfigEntries(interpreter, value);
  interpreter.drafts.unclaimedConfigs.delete(entries);
  return new Map(entries);
}

function setEntry(
  interpreter: Interpreter,
  { node, scope }: Call,
  entries: MapEntries,
  key: string,
  assignedValue: AbstractValue,
): void {
  const previousValue = entries.get(key)?.value;
  const value =
    scope.unresolvedConditionDepth > 0 && isKnown(previousValue) && !isKnown(assignedValue)
      ? addAssumption(previousValue, formatAbstractValue(assignedValue))
      : assignedValue;
  const isConditional = interpreter.runtimeCondition !== undefined && !value.isGiven;
  const conditionalValue = isConditional
    ? { ...addAssumption(value, interpreter.runtimeCondition), valueName: key }
    : value;
  const givenValue = conditionalValue.valueName === key ? interpreter.givenValues.findValue(key) : undefined;
  entries.set(key, { ...getNodeLocation(node), value: givenValue ?? conditionalValue });
  interpreter.recorder.recordConfigKey(node, key);
}

/** Applies the method `name` to `entries`. Returns false if its effect is not known. */
function applyConfigMethod(interpreter: Interpreter, call: Call, entries: MapEntries, args: AbstractValue[]): boolean {
  const { name, node } = call;
  const [first, second] = args;
  if (!first) return false;
  const registration = REGISTRATIONS.get(name);
  const namedKey = first.assumption ? undefined : getStringValue(first);
  if (registration) {
    const previousValue = entries.get(registration.key)?.value;
    const items = [
      ...(previousValue?.kind === "list" ? previousValue.items : []),
      registration.createItem(args.map(toClassName)),
    ];
    setEntry(interpreter, call, entries, registration.key, {
      kind: "list",
      items,
      assumption: previousValue?.assumption,
    });
  } else if (SETTER_KEYS.has(name)) {
    setEntry(interpreter, call, entries, SETTER_KEYS.get(name)!, toClassName(args.at(-1)!));
  } else if (name === "putAll" && first.kind === "object") {
    const location = getNodeLocation(node);
    for (const [key, entry] of claimConfig(interpreter, first))
      entries.set(key, { ...location, ...entry, value: addAssumption(entry.value, interpreter.runtimeCondition) });
    // Only a map's entries are tracked, not those that another class loads.
    return /(?:Map|Config)$/.test(first.instance.className);
  } else if (/^put(?:IfAbsent)?$/.test(name) && second && namedKey !== undefined) {
    if (name === "put" || !entries.has(namedKey)) setEntry(interpreter, call, entries, namedKey, second);
  } else if (name === "remove" && namedKey !== undefined && !interpreter.runtimeCondition) {
    entries.delete(namedKey);
  } else return false;
  return true;
}

/** Interprets a call that modifies a config or a map. Returns undefined for any other call. */
export function interpretConfigCall(interpreter: Interpreter, call: Call): AbstractValue | undefined {
  const { node, name, receiver, scope } = call;
  const isStatic = receiver?.kind === "unknown" && /(?:^|\.)Config$/.test(receiver.text);
  const [config, args] = isStatic ? [call.args[0], call.args.slice(1)] : [receiver, call.args];
  if (config?.kind !== "object" && config?.kind !== "unknown") return undefined;
  const isStormMethod = SETTER_KEYS.has(name) || REGISTRATIONS.has(name);
  const isMap = config.kind === "unknown" || /Map$/.test(config.instance.className);
  // Another class, such as Kryo or a spout, may have a method of the same name.
  if (isStormMethod && !isStatic && !isMap && !/Conf\w*$/.test(config.instance!.className)) return undefined;

  const entries = getConfigEntries(interpreter, config);
  const isApplied = applyConfigMethod(interpreter, call, entries, args);
  if (!isApplied) {
    const isModifier = isConfig(config) ? /^(?:put|set|register|remove|clear)/ : /^put/;
    if (!isModifier.test(name) || !(isMap || isConfig(config))) return undefined;
    addOpaqueEntry(
      entries,
      node,
      `${name}(${name === "put" ? `${formatExcerpt(formatAbstractValue(args[0]))}, ` : ""}…)`,
    );
  }
  const { unclaimedConfigs, configVariables, topologies } = interpreter.drafts;
  const hasStormKey =
    isStormMethod ||
    (name === "putAll" ? [...entries.keys()] : [getStringValue(args[0])]).some((key) => key?.startsWith("topology."));
  if (isConfig(config) || hasStormKey) {
    unclaimedConfigs.getOrInsert(entries, topologies.at(-1));
    const code = isStatic ? config.java : interpreter.recorder.formatExpression(findReceiver(node)!, scope);
    if (code && isJavaIdentifier(code)) configVariables.set(entries, code);
  }
  return createConstant(null);
}
